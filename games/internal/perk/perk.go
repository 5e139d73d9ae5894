// Package perk is the table of the Gauntlet's perks, and what they carry from round to round.
// Packages smash and course each have a file, perks.go, with what the perks do there.
package perk

import "slices"

// A Perk lasts for the rest of a run.
type Perk uint8

// The perks. Replays depend on their order.
const (
	Curve Perk = iota
	Battery
	Bounty
	Ram
	Truce
	Toll
	Brake
	Siege
	Glutton
	Phantom
	LongArm
	Dessert
	Count
)

// A Row describes a perk.
type Row struct {
	Name  string
	Feeds []Perk // it makes what these need
	Icon  string // seven rows of seven blocks, with a space after each
}

// Table has a row for each perk.
var Table = [Count]Row{
	Curve: {
		"Curve", []Perk{Bounty, Ram},
		"....### .....## ....#.# ..##... .#..... #...... #......",
	},
	Battery: {
		"Battery", []Perk{Curve, Bounty, Ram},
		"....##. ...##.. ..##... .#####. ...##.. ..##... .##....",
	},
	Bounty: {
		"Bounty", nil,
		"..###.. .#...#. #..#..# #.###.# #..#..# .#...#. ..###..",
	},
	Ram: {
		"Ram", nil,
		".....## ..#..## ...#... #####.. ...#... ..#..## .....##",
	},
	Truce: {
		"Truce", []Perk{Toll, Brake, Siege},
		"#...... ######. ####### ####### #....#. #...... #......",
	},
	Toll: {
		"Toll", nil,
		".....## .....## ...#### ...#### .###### .###### #######",
	},
	Brake: {
		"Brake", nil,
		"####### .#...#. ..#.#.. ...#... ..#.#.. .#####. #######",
	},
	Siege: {
		"Siege", nil,
		"#....#. .#..... ..#..## ...#.## ..#..## .#..... .....#.",
	},
	Glutton: {
		"Glutton", []Perk{Dessert, LongArm, Phantom},
		"..####. .###### ####... ###...# ####... .###### ..####.",
	},
	Phantom: {
		"Phantom", []Perk{Dessert},
		"..###.. .#####. ##.#.## ####### ####### ####### #.#.#.#",
	},
	LongArm: {
		"Long arm", []Perk{Toll},
		"...#... ..###.. .#.#.#. ...#... .#.#.#. ..###.. ...#...",
	},
	Dessert: {
		"Dessert", []Perk{Battery, LongArm},
		"...#... ....... .#####. .#.#.#. ####### #.#.#.# #######",
	},
}

// Suit reports whether one of two perks feeds the other.
func Suit(a, b Perk) bool {
	return slices.Contains(Table[a].Feeds, b) || slices.Contains(Table[b].Feeds, a)
}

// A Pack is the perks of one run, and what they have stored. The rounds share it.
// A nil one has no perks.
type Pack struct {
	Rules *Rules
	Held  []Perk // in the order of choosing

	// Stock is what each perk has stored, in that perk's own unit.
	Stock [Count]int
	Bonus int // this round's stake is raised by so many percent
}

// Has reports whether a perk is held.
func (p *Pack) Has(one Perk) bool { return p != nil && slices.Contains(p.Held, one) }

// BlocksSmashes reports whether the perks leave the player no way to smash.
func (p *Pack) BlocksSmashes() bool { return p.Has(Truce) && !p.Has(Battery) }

func needsSmashes(one Perk) bool { return slices.Contains(Table[Battery].Feeds, one) }

// CanWork reports whether a perk would do anything beside those that are held.
func (p *Pack) CanWork(offered Perk) bool { return !needsSmashes(offered) || !p.BlocksSmashes() }

// Conflicts reports whether one of two perks would stop the other from working.
func (p *Pack) Conflicts(a, b Perk) bool {
	return !p.Has(Battery) && (a == Truce && needsSmashes(b) || b == Truce && needsSmashes(a))
}

// A store says how much of a perk's stock one use takes, and how many uses can be kept.
type store struct{ price, maxUses int }

var stores = [Count]store{Battery: {4, 9}, Ram: {1, 3}, Brake: {1, 99}, Phantom: {6, 2}}

// Fill adds one to the stock of a perk, if that is held and not full.
func (p *Pack) Fill(one Perk) {
	if p.Has(one) {
		p.Stock[one] = min(p.Stock[one]+1, stores[one].price*stores[one].maxUses)
	}
}

// Uses returns how many uses of a perk are stored, or -1 for a perk that stores none.
func (p *Pack) Uses(one Perk) int {
	if !p.Has(one) || stores[one].price == 0 {
		return -1
	}
	return p.Stock[one] / stores[one].price
}

// Spend takes one use of a perk, and reports whether there was one.
func (p *Pack) Spend(one Perk) bool {
	had := p.Uses(one) > 0
	if had {
		p.Stock[one] -= stores[one].price
	}
	return had
}
