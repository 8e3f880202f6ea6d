#include "templates.h"

#include "analyze/check.h"
#include "dungeon/parts/transform.h"
#include "generate/generate.h"

CaveTemplate *
templates_add (CaveDungeon *dungeon, const char *name, const char *tags, CaveDungeon *sketch)
{
  CaveFloor *floor = cave_dungeon_floor (sketch, 1);
  CaveTemplate *template = cave_template_new (
    name, floor->view,
    cave_grid_cut (floor->tiles, cave_area_grown (cave_grid_area (floor->tiles), -1)));
  g_auto (GStrv) words = g_strsplit (tags, " ", -1);

  template->tags = g_new0 (CaveNames, 1);
  for (; words[template->tags->count] != NULL; template->tags->count++)
    template->tags->at[template->tags->count] = g_intern_string (words[template->tags->count]);

  for (guint i = 0; i < floor->objects->len; i++)
    {
      g_ptr_array_add (template->floor.objects, cave_record_copy (floor->objects->pdata[i]));
      cave_transform_part (cave_transform_to_corner (cave_cell (1, 1)),
                           template->floor.objects->pdata[i]);
    }

  g_ptr_array_add (dungeon->templates, template);
  cave_record_free (sketch);
  return template;
}

static void
add_node (CaveFlow *flow, const char *text)
{
  g_auto (GStrv) parts = g_strsplit_set (text, ":+", -1);
  CaveFlowNode *node = cave_flow_add_node (flow, parts[0]);
  const char *const *rooms = cave_schema_field (&cave_flow_node_schema, "room")->choices;

  node->prize = parts[2] != NULL;
  node->tag = parts[1][0] != '?' ? g_intern_string (parts[1]) : NULL;
  for (int i = 0; rooms[i] != NULL && node->tag == NULL; i++)
    node->room = g_str_equal (rooms[i], parts[1] + 1) ? (CaveRandomRoom) i : node->room;
}

CaveDungeon *
templates_flow (const char *nodes, const char *links)
{
  static const char marks[] = "-#>%";
  CaveDungeon *dungeon =
    kit_dungeon ("'floors': [{'generator': {'type': 'flow', 'flows': [{}], 'prizes': [{'sign': "
                 "'upgrade'}, {'loot': 'shop', 'sign': 'item'}]}}]");
  CaveFlow *flow = cave_dungeon_floor (dungeon, 1)->generator->flows->pdata[0];
  g_auto (GStrv) node_texts = g_strsplit (nodes, " ", -1);
  g_auto (GStrv) link_texts = g_strsplit (links, " ", -1);

  for (int i = 0; node_texts[i] != NULL; i++)
    add_node (flow, node_texts[i]);

  for (int i = 0; link_texts[i] != NULL; i++)
    {
      g_auto (GStrv) ends = g_strsplit_set (link_texts[i], marks, 2);

      cave_flow_add_link (
        flow, ends[0], ends[1],
        (CaveFlowLinkKind) (strchr (marks, link_texts[i][strlen (ends[0])]) - marks));
    }

  return dungeon;
}

CaveDungeon *
templates_add_usual (CaveDungeon *dungeon)
{
  static const char *const rooms[][3] = {
    { "porch", "start", "###DD####|#.......#|D...S...D|D.......D|#.......#|####DD###" },
    { "stairs", "end", "####D####|#.......#|D...E...D|#.......#|####D####" },
    { "den", "fight",
      "######DD#######|#.............#|#.............#|D......c......#|D.............D|#..........."
      "..D|#.............#|###DD##########" },
    { "hall", "fight",
      "##D#############DDD##|#...................#|#....#.........#....#|D.........c.........D|#..."
      ".#.........#....#|#...................#|##########D##########" },
    { "moat", "fight",
      "#####DD#####|#..........#|#..........#|#...!!.!...#|D...!c.!...D|D...!!!!...D|#..........#|#"
      "..........#|#####DD#####" },
    { "nook", "rest", "###D###|#.....#|D..h..D|#.....#|###D###" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rooms); i++)
    templates_add (dungeon, rooms[i][0], rooms[i][1], kit_sketch (rooms[i][2], NULL));

  return dungeon;
}

char *
templates_list_codes (const CaveDungeon *dungeon)
{
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);
  GString *codes = g_string_new ("");

  for (guint i = 0; i < problems->len; i++)
    g_string_append_printf (codes, "%s%s", i > 0 ? " " : "",
                            ((const CaveProblem *) problems->pdata[i])->code);

  return g_string_free (codes, FALSE);
}

void
templates_assert_clean (const CaveDungeon *dungeon, int number, guint64 seed)
{
  g_autoptr (CaveDungeon) painted = cave_generate_dungeon (dungeon, number, seed, NULL);
  g_autofree char *codes = templates_list_codes (painted);
  g_autofree char *text = *codes != '\0' ? kit_text_of (painted) : NULL;

  if (text != NULL)
    g_test_message ("Floor %d, seed %d:\n%s", number, (int) seed, text);

  g_assert_cmpstr (codes, ==, "");
}
