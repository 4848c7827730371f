package e2e

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

// A panic outside package crash would kill the process with the terminal in raw mode.
func TestEveryGoroutineIsGuarded(t *testing.T) {
	files, started := token.NewFileSet(), 0
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		isProduct := strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go")
		if err != nil || !isProduct || filepath.Base(filepath.Dir(path)) == "crash" {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if function := startedBy(node); function != nil {
				started++
				if !usesCrash(function) {
					t.Errorf("%s: start this goroutine with a function literal that defers crash.Guard or calls crash.Catch", files.Position(node.Pos()))
				}
			}
		}
		return nil
	})
	if err != nil || started == 0 {
		t.Fatalf("found %d goroutines: %v", started, err)
	}
}

// startedBy returns the function that a go statement or a WaitGroup's Go starts, or nil for any other node.
func startedBy(node ast.Node) ast.Expr {
	switch node := node.(type) {
	case *ast.GoStmt:
		return node.Call.Fun
	case *ast.CallExpr:
		if method, ok := node.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "Go" && types.ExprString(method.X) != "crash" && len(node.Args) == 1 {
			return node.Args[0]
		}
	}
	return nil
}

func usesCrash(function ast.Expr) bool {
	for node := range ast.Preorder(function) {
		if name, ok := node.(*ast.Ident); ok && name.Name == "crash" {
			return true
		}
	}
	return false
}
