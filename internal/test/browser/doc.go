// Package browser runs the *.test.js files of its folder under Node, against
// a real server and in real Chromium. See docs/web.md.
package browser
