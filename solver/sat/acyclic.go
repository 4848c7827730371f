package sat

// A Node is a vertex of the graph.
type Node int32

// An edge is in the graph while its variable is true. Other variables have the zero edge.
type edge struct{ from, to Node }

// An arc is an edge that is in the graph.
type arc struct {
	to  Node
	lit Lit
}

type vertex struct {
	out     []arc
	visited int64 // by which search
	by      arc   // leads back to where that search came from
}

type graph struct {
	edges     []edge // by variable
	vertices  []vertex
	added     []addition
	processed int // how much of the trail is in the graph
	searches  int64
	work      int64 // the arcs followed
	queue     []Node
	cycle     []Lit
}

type addition struct {
	from Node
	at   int // in the trail
}

// NewNode returns a new vertex.
func (s *Solver) NewNode() Node {
	s.graph.vertices = append(s.graph.vertices, vertex{})
	return Node(len(s.graph.vertices) - 1)
}

// NewEdge returns a new variable that puts an edge between two different nodes in the graph.
func (s *Solver) NewEdge(from, to Node) Lit {
	l := s.NewLit()
	s.graph.edges[l.variable()] = edge{from, to}
	return l
}

// addEdges adds the edges that the trail has gained. If one would close a cycle,
// it returns the clause that forbids the shortest such cycle.
func (g *graph) addEdges(trail []Lit) []Lit {
	for ; g.processed < len(trail); g.processed++ {
		l := trail[g.processed]
		e := g.edges[l.variable()]
		if l&1 != 0 || e.from == e.to {
			continue
		}
		if g.reaches(e.to, e.from) {
			g.cycle = append(g.cycle[:0], l.Not())
			for n := e.from; n != e.to; n = g.vertices[n].by.to {
				g.cycle = append(g.cycle, g.vertices[n].by.lit.Not())
			}
			return g.cycle
		}
		from := &g.vertices[e.from]
		from.out = append(from.out, arc{e.to, l})
		g.added = append(g.added, addition{e.from, g.processed})
	}
	return nil
}

// reaches searches breadth-first for a path.
func (g *graph) reaches(from, to Node) bool {
	g.searches++
	g.vertices[from].visited = g.searches
	g.queue = append(g.queue[:0], from)
	for i := 0; i < len(g.queue); i++ {
		n := g.queue[i]
		g.work += int64(len(g.vertices[n].out))
		for _, a := range g.vertices[n].out {
			next := &g.vertices[a.to]
			if next.visited == g.searches {
				continue
			}
			next.visited, next.by = g.searches, arc{n, a.lit}
			if a.to == to {
				return true
			}
			g.queue = append(g.queue, a.to)
		}
	}
	return false
}

// backtrack takes out the edges that are not in the first part of the trail.
func (g *graph) backtrack(keep int) {
	for len(g.added) > 0 && g.added[len(g.added)-1].at >= keep {
		from := &g.vertices[g.added[len(g.added)-1].from]
		from.out, g.added = from.out[:len(from.out)-1], g.added[:len(g.added)-1]
	}
	g.processed = min(g.processed, keep)
}

// Sorted returns the nodes in an order that the edges of the last model all follow.
func (s *Solver) Sorted() []Node {
	out, waits := make([][]Node, len(s.graph.vertices)), make([]int, len(s.graph.vertices))
	for v, e := range s.graph.edges {
		if e.from != e.to && s.Holds(Lit(2*v)) {
			out[e.from] = append(out[e.from], e.to)
			waits[e.to]++
		}
	}
	var sorted []Node
	for n, count := range waits {
		if count == 0 {
			sorted = append(sorted, Node(n))
		}
	}
	for i := 0; i < len(sorted); i++ {
		for _, next := range out[sorted[i]] {
			waits[next]--
			if waits[next] == 0 {
				sorted = append(sorted, next)
			}
		}
	}
	return sorted
}
