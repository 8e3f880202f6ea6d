#include "render/art/art.h"

#include <gio/gio.h>

#include "cave-art.h"

#define ROOT "/art/"
#define SUFFIX ".svg"

static guint
hash_art (gconstpointer art)
{
  return g_str_hash (((const CaveArt *) art)->name);
}

static gboolean
arts_equal (gconstpointer first, gconstpointer second)
{
  const CaveArt *a = first, *b = second;

  return g_str_equal (a->name, b->name) && g_str_equal (a->folder, b->folder);
}

/* An attribute of the root element, or 0. Parsing a creature would take 10 ms. */
static double
read_number (GBytes *svg, const char *attribute)
{
  const char *root = strstr (g_bytes_get_data (svg, NULL), "<svg");
  g_autofree char *opening = g_strconcat (" ", attribute, "=\"", NULL);
  const char *found = g_strstr_len (root, (gssize) strcspn (root, ">"), opening);

  return found != NULL ? g_ascii_strtod (found + strlen (opening), NULL) : 0;
}

static CaveArt *
read_art (const char *folder, const char *file)
{
  g_autofree char *path = g_strconcat (ROOT, folder, "/", file, NULL);
  g_autofree char *name = g_strndup (file, strlen (file) - strlen (SUFFIX));
  GBytes *svg = g_resource_lookup_data (cave_art_get_resource (), path, 0, NULL);
  int width = (int) read_number (svg, "width"), height = (int) read_number (svg, "height");
  int side = height > width ? width / CAVE_FRAMES_IN_ROW : height;
  CaveArt *art = g_new (CaveArt, 1);

  if (side <= 0)
    g_error ("%s has no width and height", path);

  *art = (CaveArt){
    .folder = g_intern_string (folder),
    .name = g_intern_string (name),
    .svg = svg,
    .side = side,
    .columns = width / side,
    .rows = height / side,
    .radius = read_number (svg, "data-radius"),
    .size = read_number (svg, "data-size"),
    .height = read_number (svg, "data-height"),
  };
  return art;
}

static void
index_folder (GHashTable *index, const char *folder)
{
  g_autofree char *path = g_strconcat (ROOT, folder, NULL);
  g_auto (GStrv) files = g_resource_enumerate_children (cave_art_get_resource (), path, 0, NULL);

  for (char **file = files; *file != NULL; file++)
    g_hash_table_add (index, read_art (folder, *file));
}

static gpointer
make_index (gpointer unused)
{
  GHashTable *index = g_hash_table_new (hash_art, arts_equal);
  g_auto (GStrv) folders = g_resource_enumerate_children (cave_art_get_resource (), ROOT, 0, NULL);

  for (char **folder = folders; *folder != NULL; folder++)
    {
      /* Each ends with a slash. */
      g_autofree char *name = g_strndup (*folder, strlen (*folder) - 1);

      index_folder (index, name);
    }

  return index;
}

static GHashTable *
get_index (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, make_index, NULL);
}

/* A name may come from a dungeon, so it is only ever a key, and never part of a path. */
static const CaveArt *
look_up (const char *folder, const char *name)
{
  return g_hash_table_lookup (get_index (), &(CaveArt){ folder, name });
}

const CaveArt *
cave_art_find (const char *folder, const char *name)
{
  const CaveArt *art = look_up (folder, name);

  return art != NULL ? art : look_up ("things", "missing");
}

gboolean
cave_art_exists (const char *folder, const char *name)
{
  return look_up (folder, name) != NULL;
}

static int
compare_art (gconstpointer first, gconstpointer second)
{
  const CaveArt *a = first, *b = second;

  return a->folder != b->folder ? strcmp (a->folder, b->folder) : strcmp (a->name, b->name);
}

GList *
cave_art_list (void)
{
  return g_list_sort (g_hash_table_get_keys (get_index ()), compare_art);
}
