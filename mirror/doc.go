// Package mirror decides, for a crawler, which links are the same resource,
// which are in scope, and where on disk each one goes.
//
// [Normalize] reads a link as a browser does and gives it one spelling.
// [LocalPath] gives it a file that no other resource has, [AssetPath] does so with
// the extension of its content type, and [Rel] writes the link from one file to
// another.
//
// The functions use no network, disk or clock, and remember nothing. So a
// crawler can rewrite a link before anything has fetched its target, and every
// function gives the same answer for URLs with the same [Key].
package mirror
