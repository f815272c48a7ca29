// Package e2e tests the built site in real browsers.
//
// Set SHOTS to a folder to keep the screenshots that the tests take.
package e2e
