// Command wasm is the app that the site builder compiles to WebAssembly.
package main

import "dicedollars/app"

func main() { app.Main() }
