## What the labs share. A tile is a button with a heading over a caption.

instrument-tile = { $heading } { $caption }
instrument-slow = Slow
instrument-motion = motion
instrument-step = Step
instrument-a-frame = a frame
instrument-rewind = rewind
instrument-seconds = { $seconds } s
instrument-time-back = { $now }, { $back } back
instrument-present = Present
instrument-stop-presenting = Stop presenting
