package store

import "hash/crc32"

// Stamp is a checksum of these values as they are stored. It lets a cache see
// that they have changed without the cost of parsing them.
func (k *Kind[T]) Stamp(s *Store, ids ...string) (sum uint32) {
	for _, id := range ids {
		text, _ := s.get(k.key(id))
		sum = crc32.Update(sum, crc32.IEEETable, []byte(id+text))
	}
	return sum
}
