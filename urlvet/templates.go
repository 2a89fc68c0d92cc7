package urlvet

import (
	"errors"
	"go/ast"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/uritemplate"
)

// checkExpansion tries the constant variables of a call on a constant template.
func (c checker) checkExpansion(call *ast.CallExpr) {
	name := c.callee(call)
	if name != templatePath+".Template.Expand" && name != templatePath+".Template.ExpandText" {
		return
	}
	template, ok := c.constantTemplate(receiver(call))
	for _, argument := range call.Args {
		if !ok || c.callee(argument) != "P" {
			continue
		}
		param := ast.Unparen(argument).(*ast.CallExpr)
		if key, isConstant := c.constantText(param.Args[0]); isConstant {
			c.checkVariable(template, key, param, strings.HasSuffix(name, "Expand"))
		}
	}
}

// checkMatch finds Match on a constant template that is ambiguous.
func (c checker) checkMatch(call *ast.CallExpr) {
	if c.callee(call) != templatePath+".Template.Match" {
		return
	}
	if template, ok := c.constantTemplate(receiver(call)); ok {
		if _, err := template.Match(url.URL{}); errors.Is(err, uritemplate.ErrAmbiguous) {
			c.report(call, nil, "this template can never match: %v", err)
		}
	}
}

// constantTemplate returns the template that expr holds, if it was parsed from a constant.
func (c checker) constantTemplate(expr ast.Expr) (template uritemplate.Template, ok bool) {
	if name := c.definingCallee(expr); name != templatePath+".MustParse" && name != templatePath+".Parse" {
		return template, false
	}
	text, isConstant := c.constantText(c.definition(expr).(*ast.CallExpr).Args[0])
	template, err := uritemplate.Parse(text)
	return template, isConstant && err == nil
}

// checkVariable checks one url.P(key, value) that is given to a template. Only Expand
// refuses values; ExpandText does not.
func (c checker) checkVariable(template uritemplate.Template, key string, param *ast.CallExpr, refusesValues bool) {
	// Expanding a text with an escape shows whether the variable is encoded, and in which part.
	const probe = "%2Fprobe"
	expanded, _ := template.ExpandText(url.P(key, probe))
	beforeQuery, _, _ := strings.Cut(expanded, "?")
	expr := param.Args[len(param.Args)-1]
	text, isConstant := c.constantText(expr)
	switch {
	case strings.Contains(expanded, probe): // It is a {+x}, which takes encoded text.
		c.handled[expr] = true
	case !isConstant && strings.Contains(beforeQuery, url.PercentEncode(probe)):
		c.checkEncoded(value{expr: expr, part: url.PartPath})
		c.handled[expr] = true
	}
	if !refusesValues {
		return
	}

	if !isConstant {
		text = "a"
	}
	// A fault that names another variable does not count. Nor does one that the others' values
	// bring about: in "{+base}{+path}", base is blamed if path does not begin with "/".
	err := expandAmong(template, url.P(key, text), "a")
	if fault, ok := errors.AsType[*uritemplate.Error](err); ok && (isConstant || fault.Offset < 0) &&
		(fault.Name == percentDecoded(key) || fault.Name == key) && expandAmong(template, url.P(key, text), "/a") != nil {
		c.report(param, nil, "Expand would refuse this: %v", err)
	}
}

// expandAmong returns the error of Expand for one variable, when all others have the value filler.
func expandAmong(template uritemplate.Template, variable url.Param, filler string) error {
	var others url.Params
	for _, name := range template.Names() {
		others = append(others, url.P(name, filler))
	}
	_, err := template.Expand(append(others.Without(percentDecoded(variable.Key), memberOwner(variable.Key)), variable)...)
	return err
}

func percentDecoded(key string) string {
	decoded, _ := url.PercentDecode(key)
	return decoded
}

// memberOwner returns "name" for the key "name[member]".
func memberOwner(key string) string {
	name, _, _ := strings.Cut(key, "[")
	return name
}
