package urlvet

import (
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"net"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"
)

// These rules find Host and Path used as if they meant what they do in net/url.

func (c checker) isHost(expr ast.Expr) bool {
	return slices.Contains([]string{"URL.Host", "Authority.Host", "Authority.Hostname"}, c.definingCallee(expr))
}

// isHostAndPort reports whether expr is a constant such as "localhost:80".
func (c checker) isHostAndPort(expr ast.Expr) bool {
	text, _ := c.constantText(expr)
	_, port, err := net.SplitHostPort(text)
	return err == nil && port != ""
}

const hostHasNoPort = "the host has no port here"

// checkHostComparison finds u.Host() == "localhost:80" and u.Host() == r.Host.
func (c checker) checkHostComparison(comparison *ast.BinaryExpr) {
	if comparison.Op == token.EQL || comparison.Op == token.NEQ {
		c.checkHostOperands(comparison, comparison.X, comparison.Y)
	}
}

// checkHostEqualFold finds strings.EqualFold(u.Host(), r.Host).
func (c checker) checkHostEqualFold(call *ast.CallExpr) {
	if c.callee(call) == "strings.EqualFold" && len(call.Args) == 2 {
		c.checkHostOperands(call, call.Args[0], call.Args[1])
	}
}

func (c checker) checkHostOperands(comparison, host, other ast.Expr) {
	if c.isHost(other) {
		host, other = other, host
	}
	switch {
	case !c.isHost(host):
	case c.isHostAndPort(other):
		c.report(comparison, c.useHostPort(host), "%s, so these are never equal; use HostPort", hostHasNoPort)
	case c.isField(other, "net/http", "Host") || c.isField(other, "net/url", "Host"):
		c.report(comparison, c.useHostPort(host), "%s, but %s may have one; use HostPort", hostHasNoPort, types.ExprString(other))
	}
}

func (c checker) checkHostSwitch(statement *ast.SwitchStmt) {
	if statement.Tag == nil || !c.isHost(statement.Tag) {
		return
	}
	for _, clause := range statement.Body.List {
		if i := slices.IndexFunc(clause.(*ast.CaseClause).List, c.isHostAndPort); i >= 0 {
			c.report(clause.(*ast.CaseClause).List[i], nil, "%s, so this case is never taken; switch on HostPort", hostHasNoPort)
		}
	}
}

// useHostPort returns the fix for a call of Host. A variable that holds its result gets
// none, as it may have other uses.
func (c checker) useHostPort(host ast.Expr) []analysis.SuggestedFix {
	switch c.callee(host) {
	case "":
		return nil
	case "URL.Host":
		return fix("Use HostPort", replace(methodName(host), "Authority().HostPort"))
	}
	return fix("Use HostPort", replace(methodName(host), "HostPort"))
}

// eachArgument yields the arguments of a call into one of the packages, with the
// names of their parameters.
func (c checker) eachArgument(call *ast.CallExpr, packages ...string) iter.Seq2[string, ast.Expr] {
	return func(yield func(string, ast.Expr) bool) {
		function := typeutil.StaticCallee(c.TypesInfo, call)
		if c.callee(call) == "" || !slices.Contains(packages, function.Pkg().Path()) {
			return
		}
		params := function.Signature().Params()
		for i, argument := range call.Args {
			if !yield(params.At(min(i, params.Len()-1)).Name(), argument) {
				return
			}
		}
	}
}

// checkAddress finds net.Dial("tcp", u.Host()). It knows an address by the name that
// the standard library gives the parameter.
func (c checker) checkAddress(call *ast.CallExpr) {
	needsPort := !strings.Contains(c.callee(call), "Lookup") && !strings.HasSuffix(c.callee(call), "IPAddr")
	for name, argument := range c.eachArgument(call, "net", "net/http", "crypto/tls") {
		if network, isConstant := c.constantText(argument); name == "network" && isConstant {
			needsPort = needsPort && (strings.HasPrefix(network, "tcp") || strings.HasPrefix(network, "udp"))
		}
		if needsPort && slices.Contains([]string{"addr", "address", "laddr", "hostport"}, name) && c.isHost(argument) {
			c.report(argument, nil, "%s, and this needs one; use DialAddress", hostHasNoPort)
		}
	}
}

// fileParameters are the names that os, path/filepath and net/http give to parameters that are paths.
var fileParameters = []string{"name", "path", "dir", "elem", "root", "oldname", "newname", "oldpath", "newpath", "basepath", "targpath"}

// checkFilePath finds os.Open(u.Path()).
func (c checker) checkFilePath(call *ast.CallExpr) {
	if name := c.callee(call); name == "path/filepath.Ext" || name == "path/filepath.IsAbs" {
		return // Their answers are the same for an encoded path.
	}
	for name, argument := range c.eachArgument(call, "os", "path/filepath", "net/http") {
		if slices.Contains(fileParameters, strings.ToLower(name)) && c.definingCallee(argument) == "URL.Path" {
			c.report(argument, nil, `Path is encoded, so this misses a file such as "a b"; use FilePath, or Segments`)
		}
	}
}

// isField reports whether the definition of expr is a field that a package declares.
func (c checker) isField(expr ast.Expr, packagePath, name string) bool {
	selector, ok := c.definition(expr).(*ast.SelectorExpr)
	if !ok {
		return false
	}
	field, ok := c.TypesInfo.Uses[selector.Sel].(*types.Var)
	return ok && field.Name() == name && field.Pkg().Path() == packagePath
}
