package storage

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"iter"
	"slices"

	"go.etcd.io/bbolt"

	"mastermind/game/play"
)

// boltFile is a bbolt transaction with this format's buckets and encoding.
type boltFile struct {
	tx      *bbolt.Tx
	buckets [bucketCount]*bbolt.Bucket
	changes int
	err     error // of the first write that failed
}

func (f *boltFile) bucket(b bucket) *bbolt.Bucket {
	if f.buckets[b] == nil {
		f.buckets[b] = f.tx.Bucket([]byte(bucketNames[b]))
	}
	return f.buckets[b]
}

func (f *boltFile) changed(err error) {
	f.changes++
	if f.err == nil {
		f.err = err
	}
}

func (f *boltFile) put(b bucket, k key, value []byte) { f.changed(f.bucket(b).Put(k, value)) }
func (f *boltFile) delete(b bucket, k key)            { f.changed(f.bucket(b).Delete(k)) }

// scan yields what has a prefix. The bucket must not change meanwhile, and the
// slices last only as long as the transaction.
func (f *boltFile) scan(b bucket, prefix key) iter.Seq2[key, []byte] {
	return func(yield func(key, []byte) bool) {
		cursor := f.bucket(b).Cursor()
		for k, v := cursor.Seek(prefix); k != nil && bytes.HasPrefix(k, prefix) && yield(k, v); {
			k, v = cursor.Next()
		}
	}
}

// deleteWhere deletes what has a prefix and is doomed, and returns those keys.
func (f *boltFile) deleteWhere(b bucket, prefix key, doomed func(key, []byte) bool) (keys []key) {
	for k, v := range f.scan(b, prefix) {
		if doomed(k, v) {
			keys = append(keys, k)
		}
	}
	for _, k := range slices.Backward(keys) { // from the end, bbolt has nothing to shift
		f.delete(b, k)
	}
	return keys
}

func (f *boltFile) deleteAll(b bucket, prefix key) {
	f.deleteWhere(b, prefix, func(key, []byte) bool { return true })
}

// nextParts returns, for each key with a prefix, the part that follows it.
func nextParts[Part ~string](f *boltFile, b bucket, prefix key) (parts []Part) {
	for k := range f.scan(b, prefix) {
		part, _, _ := bytes.Cut(k[len(prefix):], []byte{0})
		parts = append(parts, Part(part))
	}
	return parts
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func putRecord[T any](f *boltFile, b bucket, k key, record T) {
	text, err := json.Marshal(record)
	if err != nil {
		f.changed(err)
		return
	}
	value := binary.BigEndian.AppendUint32(make([]byte, 0, crc32.Size+len(text)), crc32.Checksum(text, castagnoli))
	f.put(b, k, append(value, text...))
}

func decode[T any](b bucket, k key, value []byte) (record T, err error) {
	if len(value) < crc32.Size || binary.BigEndian.Uint32(value) != crc32.Checksum(value[crc32.Size:], castagnoli) ||
		json.Unmarshal(value[crc32.Size:], &record) != nil || !sound(record) {
		var blank T
		return blank, &play.DamagedError{Record: fmt.Sprintf("%s %q", bucketNames[b], []byte(k))}
	}
	return record, nil
}

func getRecord[T any](f *boltFile, b bucket, k key) (record T, err error) {
	value := f.bucket(b).Get(k)
	if value == nil {
		return record, play.ErrNotFound
	}
	return decode[T](b, k, value)
}

func listRecords[T any](f *boltFile, b bucket, prefix key) (records []T, err error) {
	for k, value := range f.scan(b, prefix) {
		record, err := decode[T](b, k, value)
		if err != nil {
			return nil, err
		}
		records = append(records, record)
	}
	return records, nil
}

func deleteDamaged[T any](f *boltFile, b bucket, prefix key) []key {
	return f.deleteWhere(b, prefix, func(k key, value []byte) bool {
		_, err := decode[T](b, k, value)
		return err != nil
	})
}
