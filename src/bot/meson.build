bot_sources = files(
  'bot.c',
  'company.c',
  'danger.c',
  'errands.c',
  'exits.c',
  'fumbles.c',
  'gear.c',
  'gunnery.c',
  'impasse.c',
  'jumper.c',
  'options.c',
  'planner.c',
  'rehearsal.c',
  'roles.c',
  'routes.c',
  'senses.c',
  'skill.c',
  'steering.c',
  'step-errands.c',
  'step-progress.c',
  'taste/appraisal.c',
  'taste/taste.c',
  'walker.c',
  'ways.c',
)
bot_uses = [solve_dep]

bot_library = static_library(
  'cave-bot',
  bot_sources,
  dependencies: bot_uses,
  include_directories: source_root,
  implicit_include_directories: false,
)
bot_dep = declare_dependency(
  link_with: bot_library,
  dependencies: bot_uses,
  include_directories: source_root,
)
