run_sources = files(
  'book.c',
  'daily.c',
  'firing-range.c',
  'pacer.c',
  'playback.c',
  'recording-json.c',
  'recording.c',
  'records.c',
  'replay.c',
  'rerun.c',
  'run-state.c',
  'run.c',
  'save.c',
  'script.c',
  'seek-points.c',
  'slots/autosave.c',
  'slots/career.c',
  'slots/feats.c',
  'slots/listing-index.c',
  'slots/listing.c',
  'slots/progress.c',
  'slots/replaced.c',
  'slots/shelf.c',
  'slots/slot-folder.c',
  'slots/slot.c',
  'tally.c',
  'track.c',
)
run_uses = [sim_dep, generate_dep]

run_library = static_library(
  'cave-run',
  'journey.c',
  run_sources,
  dependencies: run_uses,
  include_directories: source_root,
  implicit_include_directories: false,
)
run_dep = declare_dependency(
  link_with: run_library,
  dependencies: run_uses,
  include_directories: source_root,
)
