package sound

import (
	"runtime"

	"github.com/gen2brain/malgo"
)

// The device asks for periodMS of sound at a time, and buffers this many periods.
// A tone waits behind them. With fewer, a busy machine has underruns.
const periodMS, periodCount = 10, 3

// These are the backends to try, in order. Each exists on only some platforms.
var backends = []malgo.Backend{
	malgo.BackendWasapi, malgo.BackendCoreaudio, malgo.BackendPulseaudio, malgo.BackendAlsa,
}

// An output is an open sound device.
type output struct {
	setRunning func(bool) error
	close      func()
}

// openSystemOutput opens the default device, which calls fill on a thread of its own.
func openSystemOutput(name string, fill func(buffer []byte)) (output, error) {
	quietLibrary()
	var pinner runtime.Pinner
	var names malgo.ContextConfig
	names.Pulse.PApplicationName = &append([]byte(name), 0)[0]
	pinner.Pin(names.Pulse.PApplicationName)
	context, err := malgo.InitContext(backends, names, nil)
	if err != nil {
		pinner.Unpin()
		return output{}, err
	}
	closeContext := func() {
		_ = context.Uninit() // nothing more can be done with it
		context.Free()
		pinner.Unpin()
	}

	config := malgo.DefaultDeviceConfig(malgo.Playback)
	config.SampleRate, config.PeriodSizeInMilliseconds, config.Periods = sampleRate, periodMS, periodCount
	config.Playback.Format, config.Playback.Channels = malgo.FormatS16, 2
	config.NoFixedSizedCallback = 1 // a fixed size would need one more buffer
	config.Alsa.NoMMap = 1          // not every ALSA plug-in has it
	config.Pulse.StreamNamePlayback = name
	callbacks := malgo.DeviceCallbacks{Data: func(buffer, _ []byte, _ uint32) { fill(buffer) }}
	device, err := malgo.InitDevice(context.Context, config, callbacks)
	if err != nil {
		closeContext()
		return output{}, err
	}
	return output{
		setRunning: func(running bool) error {
			if running {
				return device.Start()
			}
			return device.Stop()
		},
		close: func() {
			device.Uninit()
			closeContext()
		},
	}, nil
}
