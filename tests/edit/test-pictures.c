/* A dungeon's own pictures and themes: reading them, editing them, and taking them elsewhere. */

#include "base/files/file.h"
#include "base/schema/schema-json.h"
#include "designer.h"
#include "dungeon/reconcile.h"
#include "edit/clip.h"
#include "edit/definitions.h"
#include "edit/media/pictures.h"
#include "run/replay.h"

static const char *
sample (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "data", name, NULL);
}

static CavePicture *
load (const char *name)
{
  g_autoptr (GError) error = NULL;
  CavePicture *picture = cave_picture_load (sample (name), &error);

  g_assert_no_error (error);
  return picture;
}

static CaveDungeon *
try_picture (const char *text, GError **error)
{
  g_autofree char *members = g_strdup_printf ("'floors': [{}], 'pictures': {'blob': '%s'}", text);

  return kit_try_dungeon (members, NULL, error);
}

static void
assert_refused (const guchar *data, gsize size, const char *cause)
{
  g_autofree char *text = g_base64_encode (data, size);
  g_autoptr (GError) error = NULL;

  g_assert_null (try_picture (text, &error));
  kit_assert_contains (error->message, "blob");
  kit_assert_contains (error->message, cause);
}

static void
test_each_way_of_saving_a_png_gives_the_same_pixels (void)
{
  static const char *const others[] = { "picture-interlaced.png", "picture-deep.png" };
  g_autoptr (CavePicture) toad = load ("picture-toad.png");
  g_autofree guint32 *expected = cave_png_decode (toad->png);

  g_assert_cmphex (expected[0], ==, 0);
  g_assert_cmphex (expected[4 * 16 + 1], ==, 0xff58b848);
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    {
      g_autoptr (CavePicture) other = load (others[i]);
      g_autofree guint32 *pixels = cave_png_decode (other->png);

      g_assert_cmpmem (pixels, sizeof (guint32[13][16]), expected, sizeof (guint32[13][16]));
    }
}

static gboolean
has_a_comment (GBytes *png)
{
  g_autofree char *text =
    g_utf8_make_valid (g_bytes_get_data (png, NULL), (gssize) g_bytes_get_size (png));

  return strstr (text, "toad.xcf") != NULL;
}

static void
test_what_a_file_says_of_its_maker_is_left_behind (void)
{
  g_autoptr (GBytes) file = cave_file_read (sample ("picture-interlaced.png"), 1 << 20, NULL);
  g_autoptr (CavePng) png = cave_png_new (file, NULL);

  g_assert_true (has_a_comment (file));
  g_assert_false (has_a_comment (png->bytes));
}

static void
test_a_bad_picture_is_refused_by_name_and_cause (void)
{
  /* A header that declares 30,000 pixels a side, and no pixels. */
  static const char huge[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x75\x30\0\0\x75\x30\x08\x06\0\0\0"
                             "\x66\x27\xf8\xba\0\0\0\0IDAT\x35\xaf\x06\x1e";
  g_autoptr (GBytes) file = cave_file_read (sample ("picture-toad.png"), 1 << 20, NULL);
  gsize size = g_bytes_get_size (file);
  g_autofree guchar *spoilt = g_memdup2 (g_bytes_get_data (file, NULL), size);
  g_autoptr (GError) error = NULL;

  assert_refused ((const guchar *) huge, sizeof huge - 1, "30000 × 30000 pixels");
  assert_refused ((const guchar *) "GIF89a..........", 16, "PNG in Base64");
  assert_refused (spoilt, size / 2, "damaged");
  spoilt[size / 2] ^= 1;
  assert_refused (spoilt, size, "damaged");
  g_assert_null (try_picture ("/home/someone/blob.png", &error));
  kit_assert_contains (error->message, "never a file’s name");
}

static CaveWorkspace *
open_with_a_toad (const char *sample_name)
{
  CaveWorkspace *workspace = designer_open (kit_sketch ("S.x.E", KIT_X ("runner", "")));
  CaveDocument *document = cave_workspace_get_document (workspace);
  g_autoptr (CavePicture) picture = load (sample_name);
  const CaveObject *enemy =
    cave_floor_find (cave_workspace_get_floor (workspace), CAVE_OBJECT_ENEMY);

  cave_map_name (picture, "Toad");
  g_assert_true (cave_edit_dress (
    document, cave_find_wearer (enemy, cave_document_get_catalogue (document)), picture, NULL));
  return workspace;
}

static CaveSkin
skin_of (const CaveCatalogue *catalogue, const char *kind)
{
  return ((const CaveEnemyKind *) cave_map_find (catalogue->enemy_kinds, g_intern_string (kind)))
    ->skin;
}

static void
test_a_still_picture_is_written_bare_and_a_sheet_in_full (void)
{
  g_autoptr (CaveWorkspace) workspace = open_with_a_toad ("picture-toad.png");
  CaveDungeon *dungeon = cave_workspace_get_dungeon (workspace);

  for (int rows = 1; rows <= 2; rows++)
    {
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (CaveDungeon) again = NULL;
      g_autofree char *text = NULL;

      ((CavePicture *) dungeon->pictures->pdata[0])->rows = rows;
      text = kit_text_of (dungeon);
      kit_assert_contains (text, rows == 1 ? "\"Toad\": \"iVBOR" : "\"rows\": 2, \"png\": \"iVBOR");
      bytes = cave_record_serialize (dungeon);
      again = cave_record_parse (&cave_dungeon_schema, bytes, NULL, NULL);
      g_assert_cmpuint (cave_record_hash (again), ==, cave_record_hash (dungeon));
    }
}

static void
test_a_drop_on_what_is_built_in_shadows_it_in_one_step (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_sketch ("ScoRE", NULL));
  CaveDocument *document = cave_workspace_get_document (workspace);
  const CaveDungeon *dungeon = cave_document_get_dungeon (document);
  const GPtrArray *objects = cave_workspace_get_floor (workspace)->objects;
  g_autoptr (CavePicture) picture = load ("picture-toad.png");
  g_autofree char *before = kit_text_of (dungeon);

  for (guint i = 0; i < 4; i++)
    g_assert_true (cave_edit_dress (
      document, cave_find_wearer (objects->pdata[i], cave_document_get_catalogue (document)),
      picture, NULL));

  g_assert_null (cave_find_wearer (objects->pdata[4], cave_document_get_catalogue (document)));
  g_assert_cmpuint (dungeon->pictures->len, ==, 1);
  g_assert_cmpuint (dungeon->characters->len * dungeon->enemy_kinds->len * dungeon->items->len *
                      dungeon->weapons->len,
                    ==, 1);
  g_assert_cmpuint (skin_of (cave_document_get_catalogue (document), "chaser").png, ==,
                    picture->png->id);

  for (guint i = 0; i < 4; i++)
    cave_document_undo (document);
  designer_assert_text (document, before);
}

static void
test_deleting_a_picture_gives_its_wearers_their_looks_back (void)
{
  g_autoptr (CaveWorkspace) workspace = open_with_a_toad ("picture-toad.png");
  CaveDocument *document = cave_workspace_get_document (workspace);
  const CaveDungeon *dungeon = cave_document_get_dungeon (document);

  g_assert_true (cave_edit_undefine (document, dungeon->pictures->pdata[0]));
  g_assert_null (((const CaveEnemyKind *) dungeon->enemy_kinds->pdata[0])->picture);
  cave_document_undo (document);
  g_assert_cmpuint (skin_of (cave_document_get_catalogue (document), "x").png, !=, 0);
}

static void
test_a_full_dungeon_refuses_a_picture_and_stays_as_it_was (void)
{
  CaveDungeon *full = kit_sketch ("ScE", NULL);
  g_autoptr (CavePicture) toad = load ("picture-toad.png"), other = load ("picture-deep.png");
  g_autoptr (CaveWorkspace) workspace = NULL;
  g_autoptr (GError) error = NULL;

  while (full->pictures->len < CAVE_MOST_PICTURES)
    {
      g_autofree char *name = g_strdup_printf ("toad %u", full->pictures->len);

      cave_map_name (toad, name);
      g_ptr_array_add (full->pictures, cave_record_copy (toad));
    }

  workspace = designer_open (full);
  g_assert_false (cave_edit_dress (cave_workspace_get_document (workspace),
                                   cave_catalogue_of_rules ()->enemy_kinds->pdata[0], other,
                                   &error));
  kit_assert_contains (error->message, "64 pictures");
  g_assert_cmpuint (full->enemy_kinds->len, ==, 0);
  g_assert_false (cave_document_can_undo (cave_workspace_get_document (workspace)));
}

static void
test_a_pasted_kind_keeps_its_picture_beside_another_of_that_name (void)
{
  g_autoptr (CaveWorkspace) from = open_with_a_toad ("picture-toad.png");
  g_autoptr (CaveWorkspace) to = open_with_a_toad ("picture-deep.png");
  CaveDocument *document = cave_workspace_get_document (to);
  CaveSkin theirs = skin_of (cave_document_get_catalogue (cave_workspace_get_document (from)), "x");
  CaveSkin ours = skin_of (cave_document_get_catalogue (document), "x");
  g_autoptr (CaveFloor) clip =
    cave_clip_new (cave_workspace_get_floor (from), (CaveArea){ 3, 1, 1, 1 });
  g_autofree char *text = cave_clip_to_text (clip, cave_workspace_get_dungeon (from));
  g_autoptr (CaveDungeon) guest = cave_clip_from_text (text, NULL);

  g_assert_cmpuint (cave_dungeon_reconcile (guest, cave_document_get_dungeon (document)), ==, 2);
  cave_edit_adopt (document, guest);
  g_assert_cmpuint (skin_of (cave_document_get_catalogue (document), "x").png, ==, ours.png);
  g_assert_cmpuint (skin_of (cave_document_get_catalogue (document), "x 2").png, ==, theirs.png);
}

static void
test_a_save_and_a_replay_carry_pictures_and_themes (void)
{
  g_autoptr (CaveWorkspace) workspace = open_with_a_toad ("picture-toad.png");
  CaveDungeon *dungeon = cave_record_copy (cave_workspace_get_dungeon (workspace));
  CaveOwnTheme *theme = cave_record_new (&cave_own_theme_schema, 0);
  g_autoptr (CaveRun) run = NULL, loaded = NULL;
  g_autoptr (CaveReplay) replay = NULL, again = NULL;
  g_autoptr (GBytes) bytes = NULL;

  cave_map_name (theme, "swamp");
  theme->based_on = CAVE_THEME_HIVE;
  g_ptr_array_add (dungeon->themes, theme);
  cave_dungeon_floor (dungeon, 1)->own_theme = theme->name;
  run = kit_start (dungeon);
  kit_wait (run, 5);

  loaded = kit_save_and_load (run);
  g_assert_cmpuint (loaded->world->enemies.at[0].kind->skin.png, !=, 0);
  g_assert_cmpint (cave_floor_base_theme (loaded->world->floor, loaded->catalogue), ==,
                   CAVE_THEME_HIVE);

  replay = cave_replay_new (run);
  bytes = cave_record_serialize (replay);
  again = cave_replay_parse (bytes, NULL, NULL);
  g_assert_cmpuint (again->dungeon->pictures->len + again->dungeon->themes->len, ==, 2);
}

static void
test_a_png_lasts_as_long_as_someone_holds_it (void)
{
  CavePicture *picture = load ("picture-toad.png");
  guint64 id = picture->png->id;
  CavePng *found = cave_png_find (id);

  g_assert_true (found == picture->png);
  cave_record_free (picture);
  cave_png_unref (found);
  g_assert_null (cave_png_find (id));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_png_lasts_as_long_as_someone_holds_it);
  KIT_ADD (test_each_way_of_saving_a_png_gives_the_same_pixels);
  KIT_ADD (test_what_a_file_says_of_its_maker_is_left_behind);
  KIT_ADD (test_a_bad_picture_is_refused_by_name_and_cause);
  KIT_ADD (test_a_still_picture_is_written_bare_and_a_sheet_in_full);
  KIT_ADD (test_a_drop_on_what_is_built_in_shadows_it_in_one_step);
  KIT_ADD (test_deleting_a_picture_gives_its_wearers_their_looks_back);
  KIT_ADD (test_a_full_dungeon_refuses_a_picture_and_stays_as_it_was);
  KIT_ADD (test_a_pasted_kind_keeps_its_picture_beside_another_of_that_name);
  KIT_ADD (test_a_save_and_a_replay_carry_pictures_and_themes);
  return g_test_run ();
}
