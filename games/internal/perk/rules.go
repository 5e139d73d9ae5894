package perk

import "fmt"

// Rules are the numbers that both the games and the cards read. Replays depend on them.
type Rules struct {
	// Each pay raises the stake by so many percent. After the free returns of a rally, the toll
	// is paid once for the first, twice for the second, and so on.
	BountyPay, TollPay, GluttonPay int
	FreeReturns                    int

	// These are in units at each end of a paddle.
	BountyCut, TruceGain, SiegeCut float64
	ArmPerCell                     float64 // for each cell of the last snake beyond ArmFrom
	ArmFrom                        int

	GluttonGrowth int // more cells for each meal
	DessertCount  int // so many meals can follow the last that is needed
	// An extra meal pays for each cell up to MaxDessertPay, or with none, 7% of the length squared.
	DessertPerCell, MaxDessertPay int

	MouseBrakes bool
}

// Rules5 and Rules6 are those of the Gauntlet's revisions.
var (
	Rules5 = Rules{
		BountyPay: 110, TollPay: 4, GluttonPay: 10, FreeReturns: 3, BountyCut: 3, TruceGain: 14, SiegeCut: 2,
		ArmPerCell: 1.3, ArmFrom: 12, GluttonGrowth: 2, DessertCount: 8,
	}
	Rules6 = Rules{
		BountyPay: 110, TollPay: 4, GluttonPay: 25, FreeReturns: 3, BountyCut: 3, TruceGain: 14, SiegeCut: 2,
		ArmPerCell: 0.7, GluttonGrowth: 2, DessertCount: 8, DessertPerCell: 3, MaxDessertPay: 60, MouseBrakes: true,
	}
)

// PaddleHalf is half the length of a paddle with no perk.
const PaddleHalf = 28

const squaredDessertPay = 7

// DessertPay returns the percent that an extra meal pays a snake of some length.
func (r *Rules) DessertPay(length int) int {
	if r.MaxDessertPay == 0 {
		return length * length * squaredDessertPay / 100
	}
	return min(length*r.DessertPerCell, r.MaxDessertPay)
}

// Describe returns the text of each perk's card.
func (r *Rules) Describe() [Count]string {
	percent := func(units float64) string { return fmt.Sprintf("%.2g%%", 100*units/PaddleHalf) }
	arm := fmt.Sprintf("Your paddle is %s longer for each cell of your last snake", percent(r.ArmPerCell))
	if r.ArmFrom > 0 {
		arm += fmt.Sprint(" beyond ", r.ArmFrom)
	}
	dessert := fmt.Sprintf("+%d%% of your length squared", squaredDessertPay)
	if r.MaxDessertPay > 0 {
		dessert = fmt.Sprintf("+%d%% a cell of length, %d%% at most", r.DessertPerCell, r.MaxDessertPay)
	}
	return [Count]string{
		Curve: "Your smashes and counters bend in flight, so rivals misread them.",
		Battery: fmt.Sprintf("Every %d meals store a smash with no wind-up or slowing, up to %d.",
			stores[Battery].price, stores[Battery].maxUses),
		Bounty: fmt.Sprintf("Each smash adds %d%% to the stake, but your paddle is %s shorter.",
			r.BountyPay, percent(r.BountyCut)),
		Ram: fmt.Sprintf("Each smash lets your snake break through one wall, up to %d.", stores[Ram].maxUses),
		Truce: fmt.Sprintf("Rallies last and your paddle is %s longer, but nobody can wind up a smash.",
			percent(r.TruceGain)),
		Toll: fmt.Sprintf("After %d returns of a rally, each adds to the stake: %d%%, %d%%, %d%% and so on.",
			r.FreeReturns, r.TollPay, 2*r.TollPay, 3*r.TollPay),
		Brake: "Each return stores a step at half speed. In Snake, hold the plant button to use them.",
		Siege: fmt.Sprintf("Each return chips %s off the rival's paddle, until the point ends.", percent(r.SiegeCut)),
		Glutton: fmt.Sprintf("Each meal adds %d%% to the stake, but you grow %d times as fast.",
			r.GluttonPay, 1+r.GluttonGrowth),
		Phantom: fmt.Sprintf("Every %d meals let you pass through your own tail once, up to %d.",
			stores[Phantom].price, stores[Phantom].maxUses),
		LongArm: arm + ".",
		Dessert: fmt.Sprintf("Up to %d extra meals each pay %s. You must leave by a door.", r.DessertCount, dessert),
	}
}
