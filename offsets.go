package url

// offsets cut the text of a URL into its parts:
//
//	https://ada@example.com:8443/a/b?x=1#top
//	      ^schemeEnd            ^   ^   ^queryEnd
//	                   pathStart    pathEnd
//
// An absent part takes no room, and a present one has at least its delimiter,
// so the offsets also say which parts there are. They are packed because the
// compiler keeps at most four words of a URL in registers:
//
//	       63        62            61 ... 31    30 ... 0
//	head   hasPort   hasUserinfo   pathStart    schemeEnd
//	tail   dead                    queryEnd     pathEnd
//
// No other file touches the two fields.
type offsets struct{ head, tail uint64 }

const (
	offsetBits = 31 // enough for limit.Text itself
	offsetMask = 1<<offsetBits - 1

	userinfoFlag uint64 = 1 << 62
	portFlag     uint64 = 1 << 63
	deadFlag     uint64 = 1 << 63
)

func pack(low, high int) uint64 { return uint64(low) | uint64(high)<<offsetBits }

// offsetsAt returns the offsets of a URL without user info or a port.
func offsetsAt(schemeEnd, pathStart, pathEnd, queryEnd int) offsets {
	return offsets{pack(schemeEnd, pathStart), pack(pathEnd, queryEnd)}
}

func (o offsets) schemeEnd() int    { return int(o.head & offsetMask) }
func (o offsets) pathStart() int    { return int(o.head >> offsetBits & offsetMask) }
func (o offsets) pathEnd() int      { return int(o.tail & offsetMask) }
func (o offsets) queryEnd() int     { return int(o.tail >> offsetBits & offsetMask) }
func (o offsets) hasUserinfo() bool { return o.head&userinfoFlag != 0 }
func (o offsets) hasPort() bool     { return o.head&portFlag != 0 }
func (o offsets) hasOnlyHost() bool { return o.head&(userinfoFlag|portFlag) == 0 }
func (o offsets) dead() bool        { return o.tail&deadFlag != 0 }

func (o offsets) asDead() offsets { return offsets{o.head, o.tail | deadFlag} }

// withAuthorityParts records what the authority has besides a host.
func (o offsets) withAuthorityParts(userinfo, port bool) offsets {
	o.head &^= userinfoFlag | portFlag
	if userinfo {
		o.head |= userinfoFlag
	}
	if port {
		o.head |= portFlag
	}
	return o
}

// resized returns the offsets once a part is n bytes longer, or for a negative n
// shorter.
func (o offsets) resized(part Part, n int) offsets {
	if part > PartQuery {
		return o
	}
	schemeEnd, pathStart, pathEnd := o.schemeEnd(), o.pathStart(), o.pathEnd()
	if part <= PartPath {
		pathEnd += n
	}
	if part < PartPath {
		pathStart += n
	}
	if part == PartScheme {
		schemeEnd += n
	}
	return offsets{pack(schemeEnd, pathStart) | o.head&(userinfoFlag|portFlag), pack(pathEnd, o.queryEnd()+n)}
}

// withEnds returns the offsets with other ends for the path and the query.
func (o offsets) withEnds(pathEnd, queryEnd int) offsets {
	return offsets{o.head, pack(pathEnd, queryEnd)}
}

// followedBy returns the offsets of a text that is made from two URLs. The parts before
// seam end where they do in o. The part seam and those after it end where they do in next,
// moved by shift bytes.
func (o offsets) followedBy(next offsets, seam Part, shift int) offsets {
	if seam == PartFragment {
		return o
	}
	if seam < PartPath {
		o.head = pack(o.schemeEnd(), next.pathStart()+shift) | next.head&(userinfoFlag|portFlag)
	}
	return o.withEnds(next.pathEnd()+shift, next.queryEnd()+shift)
}
