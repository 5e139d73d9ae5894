package main

import (
	"math"
	"math/rand/v2"

	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/dev/bot"
)

const columns, rows = 30, 15

// These are what a cell can hold, in the numbers of Snake's AppendSight.
const empty, ownBody = 0, 2

type cell [2]int

// A steerer is a model of a person who plays Snake. It goes the shortest way round the walls,
// the gates and its own tail. It notices food late, and a quick snake makes it miss turns.
type steerer struct {
	ability
	random *rand.Rand

	// These come from perks.
	brakes, passes bool
	desserts       int // how many more meals it takes once the door is open

	room       []float64
	board      []float64
	wraps      bool
	head, goal cell
	since      int // the ticks since the goal appeared
	doorMeals  int // how many meals it had when the door opened
	steps      [columns][rows]int
}

func (m *steerer) beside(c cell, direction int) (next cell, free bool) {
	next = cell{c[0] + [...]int{1, 0, -1, 0}[direction], c[1] + [...]int{0, 1, 0, -1}[direction]}
	if m.wraps {
		next = cell{(next[0] + columns) % columns, (next[1] + rows) % rows}
	}
	if min(next[0], next[1]) < 0 || next[0] >= columns || next[1] >= rows {
		return next, false
	}
	return next, m.board[columns*next[1]+next[0]] == empty
}

// plan counts the steps from each cell to the goal.
func (m *steerer) plan() {
	var queue [columns * rows]cell
	clear(m.steps[:])
	queue[0], m.steps[m.goal[0]][m.goal[1]] = m.goal, 1
	for next, end := 0, 1; next < end; next++ {
		from := queue[next]
		for direction := range 4 {
			if c, free := m.beside(from, direction); free && m.steps[c[0]][c[1]] == 0 {
				m.steps[c[0]][c[1]], queue[end] = m.steps[from[0]][from[1]]+1, c
				end++
			}
		}
	}
}

// way returns the best direction from a cell, and the steps that it leaves. Where the goal is
// cut off, any free cell will do, and its own body will if a perk allows.
func (m *steerer) way(from cell, heading int) (best, least int) {
	const cutOff = 1000
	best, least = heading, math.MaxInt
	for _, direction := range [...]int{heading, (heading + 1) % 4, (heading + 3) % 4} {
		c, free := m.beside(from, direction)
		steps := math.MaxInt
		switch onBoard := min(c[0], c[1]) >= 0 && c[0] < columns && c[1] < rows; {
		case free && m.steps[c[0]][c[1]] > 0:
			steps = m.steps[c[0]][c[1]]
		case free:
			steps = 2 * cutOff
		case m.passes && onBoard && m.board[columns*c[1]+c[0]] == ownBody:
			steps = cutOff + max(c[0]-m.goal[0], m.goal[0]-c[0]) + max(c[1]-m.goal[1], m.goal[1]-c[1])
		}
		if steps < least {
			best, least = direction, steps
		}
	}
	return best, least
}

// play gives the input for one tick. It decides once in each cell.
func (m *steerer) play(in *input.State, snake scene) {
	if snake.Waiting() {
		bot.Tap(in, input.KeySpace)
		return
	}
	m.since++
	m.room = snake.AppendState(m.room[:0])
	goal, head, heading := cell{int(m.room[0]), int(m.room[1])}, cell{int(m.room[4]), int(m.room[5])}, int(m.room[6])
	if head == m.head {
		return
	}
	m.room = snake.AppendSight(m.room[:0])
	stride, door, meals := m.room[0], cell{int(m.room[2]), int(m.room[3])}, int(m.room[4])
	m.head, m.wraps, m.board = head, m.room[1] == 1, m.room[5:]
	switch {
	case door[0] < 0:
		m.doorMeals = meals + 1
	case meals >= m.doorMeals+m.desserts:
		goal = door
	default:
		m.board[columns*door[1]+door[0]] = 1
	}
	if goal != m.goal {
		m.goal, m.since = goal, 0
		m.plan()
	}
	best, least := m.way(head, heading)
	if least != m.steps[head[0]][head[1]]-1 { // it has left its plan, or something is in the way
		m.plan()
		best, _ = m.way(head, heading)
	}

	// It brakes for a turn that it cannot afford to miss.
	next, _ := m.beside(head, best)
	_, roomAhead := m.beside(next, best)
	bot.Hold(in, input.KeySpace, m.brakes && !roomAhead)

	stray := m.noise * 7 * m.random.NormFloat64()
	_, safe := m.beside(head, heading)
	if safe && (m.since < m.reaction || stray > stride/2) || stray > stride/2+6+3*m.noise {
		return
	}
	bot.Tap(in, [...]input.Key{input.KeyD, input.KeyS, input.KeyA, input.KeyW}[best])
}
