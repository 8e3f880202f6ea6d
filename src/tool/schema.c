#include "base/schema/schema-export.h"
#include "tool/tool.h"

CaveExit
cave_tool_schema (const CaveArguments *arguments, GError **error)
{
  return cave_tool_print (cave_schema_export (&cave_dungeon_schema, "A Cave Aged dungeon"), error);
}
