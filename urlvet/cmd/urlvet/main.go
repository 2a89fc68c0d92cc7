// Urlvet reports mistakes in the use of stdurl.example/url before the program
// runs.
//
// Usage:
//
//	urlvet [-fix] ./...
//	go vet -vettool="$(command -v urlvet)" ./...
package main

import (
	"golang.org/x/tools/go/analysis/singlechecker"

	"stdurl.example/url/urlvet"
)

func main() { singlechecker.Main(urlvet.Analyzer) }
