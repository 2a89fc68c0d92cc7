package other

const (
	Spaced        = "a b"
	Plain  string = "a b"
)

func MustParse(string) {}
