package form_test

import (
	"fmt"
	"math"
	"math/big"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/form"
	"stdurl.example/url/internal/testutil/awkward"
)

func TestWholeNumbers(t *testing.T) {
	reads(t, ``, 0, 5, "a=5.0", "a=5.", "a=50e-1", "a=.5E1", "a=0.05e%2B2", "a=%2B005", "a=+5.000+")
	reads(t, ``, 0, -1000, "a=-1e3", "a=-1000")
	reads(t, ``, uint(7), 0, "a=-0", "a=0.0", "a=0e99999999999999999999", "a=-.0e-5")
	reads(t, ``, int64(0), 1<<53+1, "a=9007199254740993.0", "a=9.007199254740993e15")
	reads(t, ``, int64(0), math.MinInt64, "a=-9223372036854775808", "a=-9.223372036854775808e18")
	reads(t, ``, uint64(0), math.MaxUint64, "a=18446744073709551615", "a=1844674407370955161.5e1")
	reads(t, ``, int8(0), 127, "a=127")
	reads(t, ``, int8(0), -128, "a=-128")
	refuses[int8](t, ``, form.ErrValue, "A", "a=128", "a=-129", "a=2e2", "a=1e20", "a=-1e20")
	refuses[uint8](t, ``, form.ErrValue, "A", "a=256", "a=-1", "a=x")
	refuses[uint64](t, ``, form.ErrValue, "A", "a=18446744073709551616", "a=1e20", "a=1e99999999999999999999")
	for _, text := range []string{"1.5", "1e-1", "1e-99999999999999999999", ".", "e1", "1e", "1e1.0", "-", "+", "--1", "-%2B1", "1.0.0", "0x10", "1_000", "x.0", "0e", "Inf"} {
		same(t, text, fmt.Sprint(form.Unmarshal("a="+text, holding(``, 0))), `the parameter "A" has to be a whole number`)
	}
}

func TestWholeNumbersAgreeWithExactArithmetic(t *testing.T) {
	source, accepted := awkward.New(), 0
	for range 3000 {
		figures := func() string { return source.Run(10, "0", "0", "0", "1", "9") }
		text := source.Pick("", "-") + "0" + figures() + "." + figures() + "e" + url.Text(source.IntN(24)-4)
		exact, _ := new(big.Rat).SetString(text)
		var got struct{ N int64 }
		err := form.Unmarshal("n="+text, &got)
		if fits := exact.IsInt() && exact.Num().IsInt64(); fits != (err == nil) || fits && got.N != exact.Num().Int64() {
			t.Fatalf("%s gives %d, %v", text, got.N, err)
		}
		if err == nil {
			accepted++
		}
	}
	if accepted < 1000 {
		t.Errorf("only %d numbers were whole", accepted)
	}
}

func TestFloats(t *testing.T) {
	roundTrips(t, ``, float32(0.1), "A=0.1")
	reads(t, ``, 0.0, -0.5, "a=-.5", "a=-5E-1")
	refuses[float64](t, ``, form.ErrValue, "A", "a=0x1p2", "a=inf", "a=1.2.3")
}
