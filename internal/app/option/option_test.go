package option

import "testing"

func TestTurningFromBetweenTwoStepsReachesTheNearestThatWay(t *testing.T) {
	volume := Percent(0, 100, 10)
	for _, c := range []struct {
		from string
		by   int
		want string
	}{{"45", 1, "50"}, {"45", -1, "40"}, {"40", 1, "50"}, {"100", 1, "100"}, {"3", -1, "0"}} {
		if got := volume.Turn(c.from, c.by); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
	if got := Range(1, 5, 1).Turn("1", -1); got != "5" {
		t.Errorf("a level before the first is %s", got)
	}
}
