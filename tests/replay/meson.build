# The tests of recordings, replays and their playback.
