package mirror_test

import (
	"fmt"

	"stdurl.example/url"
	"stdurl.example/url/mirror"
)

func ExampleParseSeed() {
	fmt.Println(mirror.ParseSeed("localhost:3000/docs"))
	// Output: https://localhost:3000/docs <nil>
}

func ExampleNormalize() {
	page := url.MustParse("https://example.com/docs/a/")
	u, _ := mirror.Normalize(page, ` ..\my notes#top`)
	fmt.Println(mirror.Key(u))
	// Output: https://example.com/docs/my%20notes
}

func ExampleInScope() {
	seed, cfg := url.MustParse("https://example.com/"), mirror.ScopeConfig{ScopePrefix: "/docs"}
	fmt.Println(mirror.InScope(seed, seed.Join("docs", "a"), cfg), mirror.InScope(seed, seed.Join("docs2"), cfg))
	// Output: true false
}

func ExampleLocalPath() {
	page := mirror.LocalPath("ex.com", url.MustParse("https://ex.com/docs/"), mirror.Page, mirror.DefaultReserved)
	image := mirror.LocalPath("ex.com", url.MustParse("https://ex.com/Map.png"), mirror.Asset, mirror.DefaultReserved)
	fmt.Println(page)
	fmt.Println(mirror.Rel(mirror.Dir(page), image))
	// Output:
	// docs/index.html
	// ../_kage/ex.com/Map~azlpb4ke34enqemy.png
}

func ExampleAssetPath() {
	fmt.Println(mirror.AssetPath(url.MustParse("https://ex.com/main.css"), ".css", mirror.DefaultReserved))
	fmt.Println(mirror.AssetPath(url.MustParse("https://ex.com/style.php?v=2"), ".css", mirror.DefaultReserved))
	// Output:
	// _kage/ex.com/main.css
	// _kage/ex.com/style_v=2~wzbzuzhh7ucljw2p.css
}
