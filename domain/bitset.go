package domain

import (
	"iter"
	"math/bits"
)

// bitset is a set of card positions.
type bitset []uint64

func newBitset(size int) bitset { return make(bitset, (size+63)/64) }

func (b bitset) has(i int) bool { return b[i/64]&(1<<(i%64)) != 0 }

func (b bitset) add(i int) { b[i/64] |= 1 << (i % 64) }

// all yields the positions in rising order.
func (b bitset) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range b {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

func (b bitset) remove(i int) { b[i/64] &^= 1 << (i % 64) }

func (b bitset) removeAll(other bitset) {
	for i, word := range other {
		b[i] &^= word
	}
}

func (b bitset) addAll(other bitset) {
	for i, word := range other {
		b[i] |= word
	}
}

func (b bitset) hasAll(other bitset) bool {
	for i, word := range other {
		if word&^b[i] != 0 {
			return false
		}
	}
	return true
}

// addRange adds the positions from start up to, but not including, end.
func (b bitset) addRange(start, end int) {
	for i := start; i < end; {
		n := min(64-i%64, end-i)
		b[i/64] |= (1<<n - 1) << (i % 64)
		i += n
	}
}

// span is a set of positions within one rarity, kept as the words that it covers.
type span struct {
	firstWord int
	words     bitset
	size      int
}

// newSpan takes the positions of from that lie in [start, end).
func newSpan(from bitset, start, end int) span {
	p := span{firstWord: start / 64}
	offset := p.firstWord * 64
	p.words = newBitset(end - offset)
	p.words.addRange(start-offset, end-offset)
	for i := range p.words {
		p.words[i] &= from[p.firstWord+i]
		p.size += bits.OnesCount64(p.words[i])
	}
	return p
}

// all yields the positions in rising order.
func (p *span) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for position := range p.words.all() {
			if !yield(p.firstWord*64 + position) {
				return
			}
		}
	}
}

func (p *span) has(position int) bool {
	position -= p.firstWord * 64
	return position >= 0 && position < 64*len(p.words) && p.words.has(position)
}

// countOutside counts the span's positions that owned lacks.
func (p *span) countOutside(owned bitset) (count int) {
	owned = owned[p.firstWord:][:len(p.words)]
	for i, word := range p.words {
		count += bits.OnesCount64(word &^ owned[i])
	}
	return count
}

// nthOutside returns the span's position number n, from 0, of the total that owned
// lacks. It searches from the nearer end.
func (p *span) nthOutside(owned bitset, n, total int) int {
	if n >= total {
		panic("domain: the Source returned a number out of range")
	}
	words, i := p.words, 0
	owned = owned[p.firstWord:][:len(words)]
	if n < total/2 {
		for ; n >= 0; i++ {
			n -= bits.OnesCount64(words[i] &^ owned[i])
		}
		i--
		n += bits.OnesCount64(words[i] &^ owned[i])
	} else {
		for i, n = len(words), n-total; n < 0; {
			i--
			n += bits.OnesCount64(words[i] &^ owned[i])
		}
	}
	word := words[i] &^ owned[i]
	for range n {
		word &= word - 1
	}
	return (p.firstWord+i)*64 + bits.TrailingZeros64(word)
}
