package main

import (
	neturl "net/url"

	"stdurl.example/url"
)

// Every result goes into one of these, so that no work can be optimised away.
//
//nolint:unused // they are only written to
var (
	keptURL    url.URL
	keptStd    *neturl.URL
	keptText   string
	keptTexts  []string
	keptBytes  []byte
	keptParams url.Params
	keptValues neturl.Values
	keptNumber int
	keptBool   bool
	errKept    error
)

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func convert[From, To any](inputs []From, f func(From) To) []To {
	outputs := make([]To, len(inputs))
	for i, input := range inputs {
		outputs[i] = f(input)
	}
	return outputs
}

func stdParse(s string) *neturl.URL { return must(neturl.Parse(s)) }

func toBytes(s string) []byte { return []byte(s) }
