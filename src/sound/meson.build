sound_sources = files(
  'bank.c',
  'draft.c',
  'echo.c',
  'effect.c',
  'instrument.c',
  'jukebox.c',
  'leveller.c',
  'limiter.c',
  'listener.c',
  'mixer.c',
  'notation.c',
  'oscillator.c',
  'packed-wave.c',
  'reverb.c',
  'sampler.c',
  'score-text.c',
  'score.c',
  'sequencer.c',
  'soundtrack.c',
  'voice.c',
)
sound_uses = [sim_dep]

sound_library = static_library(
  'cave-sound',
  sound_sources,
  sound_resources,
  dependencies: sound_uses,
  include_directories: [source_root, include_directories('../../data/sound')],
  implicit_include_directories: false,
)
sound_dep = declare_dependency(
  link_with: sound_library,
  dependencies: sound_uses,
  include_directories: source_root,
)
