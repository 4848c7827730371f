package table

// A Registry lists the tables that share a cache folder.
type Registry struct {
	Dir    string // "" keeps the tables in memory only
	tables []*Table
}

// Add registers t, points it at the registry's folder and returns it.
func (r *Registry) Add(t *Table) *Table {
	t.Dir = r.Dir
	r.tables = append(r.tables, t)
	return t
}

// All returns the tables in the order that they were added.
func (r *Registry) All() []*Table { return r.tables }
