package bot

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
)

// maxPlainFile stays under Discord's smallest limit for an upload, 10 MiB.
const maxPlainFile = 8 << 20

func (r *request) askToForget(context.Context) (Reply, error) {
	return r.confirm(r.text.Say("confirm.forget", nil), r.own(actionForget), r.text.Say("button.forget", nil)), nil
}

func (r *request) forget(ctx context.Context) (Reply, error) {
	return replacing(r.notice(r.text.Say("forgotten", nil))), r.service.Forget(ctx, r.Actor)
}

func (r *request) myData(ctx context.Context) (Reply, error) {
	data, err := r.service.PersonalData(ctx, r.Actor)
	if err != nil {
		return Reply{}, err
	}
	reply := r.notice(r.text.Say("mydata", nil))
	reply.File = &File{Name: "mastermind-data.json"}
	if reply.File.Data, err = json.MarshalIndent(data, "", "  "); err != nil || len(reply.File.Data) <= maxPlainFile {
		return reply, err
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(reply.File.Data)
	err = errors.Join(err, packer.Close())
	reply.File = &File{Name: reply.File.Name + ".gz", Data: packed.Bytes()}
	return reply, err
}
