package dataurl_test

import (
	"fmt"

	"stdurl.example/url/dataurl"
)

func ExampleParse() {
	d, _ := dataurl.Parse("data:text/plain;charset=latin1;base64,Y2Fm6Q")
	text, _ := d.Text()
	fmt.Printf("%s %q %s\n", d.Type, d.Bytes, text)
	// Output: text/plain "caf\xe9" café
}

func ExampleData_URL() {
	fmt.Println(dataurl.FromText("(hello world)").URL(dataurl.Auto))
	fmt.Println(dataurl.Data{Type: "image/gif", Bytes: []byte("GIF89a")}.URL(dataurl.Auto))
	// Output:
	// data:text/plain;charset=utf-8,%28hello%20world%29 <nil>
	// data:image/gif;base64,R0lGODlh <nil>
}
