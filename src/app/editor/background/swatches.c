#include "app/editor/background/swatches.h"

#include "app/common/thumbnails.h"
#include "base/hash.h"
#include "base/text.h"
#include "base/worker.h"
#include "render/art/looks.h"
#include "render/editor/swatch.h"

/* A few at a time, so that the first show soon. */
#define BATCH 8

typedef struct
{
  GWeakRef image;
  CaveTool tool;
  guint64 drawn; /* The hash of what it shows. */
} Swatch;

typedef struct
{
  Swatch *swatch;
  CaveTool tool;
  guint64 hash;
  int side;
  GdkTexture *texture;
} Order;

typedef struct
{
  CavePainter *painter;
  CaveCatalogue *catalogue;
  CaveView view;
  CaveTheme theme;
  const char *own_theme;
  Order orders[BATCH];
  int count;
} Job;

struct _CaveSwatches
{
  GObject parent_instance;

  CaveWorkspace *workspace;
  CaveWorker *worker;
  GPtrArray *swatches;
  CavePainter *painter; /* NULL while a job has it. */
};

G_DEFINE_FINAL_TYPE (CaveSwatches, cave_swatches, G_TYPE_OBJECT)

/* The kind or the item that the tool places, or NULL. */
static gconstpointer
find_placed (const CaveCatalogue *catalogue, const CaveTool *tool)
{
  const CaveField *field = cave_object_classes[tool->object]->named_by;

  return field != NULL ? cave_catalogue_find (catalogue, field->schema, tool->name) : NULL;
}

static guint64
hash_looks (CaveSwatches *self, const CaveTool *tool)
{
  const CaveFloor *floor = cave_workspace_get_floor (self->workspace);
  const CaveCatalogue *catalogue = cave_workspace_get_catalogue (self->workspace);
  gconstpointer placed = find_placed (catalogue, tool);
  CaveThemeArt theme = cave_floor_theme_art (floor, catalogue);
  guint64 hash = cave_theme_art_hash (cave_hash_add ((guintptr) tool->name, floor->view), &theme);
  const CaveEnemyKind *kind = placed;
  const CaveItem *item = placed;

  /* A button may come to stand for anything else. */
  if (cave_tool_paints (tool))
    return cave_hash_add (hash, CAVE_N_OBJECT_TYPES + (guint) tool->tile);
  if (placed == NULL)
    return cave_hash_add (cave_hash_add (hash, tool->object), (guint) tool->locked);

  hash = cave_skin_hash (hash, cave_sprite_of_definition (placed).skin);
  return cave_record_is (placed, &cave_item_schema)
           ? cave_hash_add_text (hash, item->look)
           : cave_hash_add_number (cave_hash_add (hash, (guint) kind->look), kind->radius);
}

/* Of just the definitions that the job draws: a whole one is too slow to make for each. */
static CaveCatalogue *
new_catalogue (CaveSwatches *self, const Job *job)
{
  const CaveCatalogue *whole = cave_workspace_get_catalogue (self->workspace);
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_new (NULL);

  for (int i = 0; i < job->count; i++)
    {
      gconstpointer placed = find_placed (whole, &job->orders[i].tool);

      if (placed != NULL)
        g_ptr_array_add (cave_definitions_in (dungeon, cave_definition_schema (placed)),
                         cave_definition_copy_without_base (placed));
    }

  cave_record_list_extend (dungeon->pictures, whole->pictures);
  cave_record_list_extend (dungeon->themes, whole->themes);
  return cave_catalogue_new (dungeon);
}

static void
add_orders (CaveSwatches *self, Job *job, gboolean are_mapped)
{
  for (guint i = 0; i < self->swatches->len && job->count < BATCH; i++)
    {
      Swatch *swatch = self->swatches->pdata[i];
      g_autoptr (GtkImage) image = g_weak_ref_get (&swatch->image);
      guint64 hash;

      if (image == NULL)
        g_ptr_array_remove_index (self->swatches, i--);
      if (image == NULL || gtk_widget_get_mapped (GTK_WIDGET (image)) != are_mapped)
        continue;

      /* Twice the size it is shown at, for screens with a scale of 2. */
      hash = hash_looks (self, &swatch->tool);
      if (hash != swatch->drawn)
        job->orders[job->count++] =
          (Order){ swatch, swatch->tool, hash, 2 * gtk_image_get_pixel_size (image) };
    }
}

static gpointer
prepare (gpointer owner)
{
  CaveSwatches *self = owner;
  const CaveFloor *floor = cave_workspace_get_floor (self->workspace);
  Job job = { .view = floor->view, .theme = floor->theme, .own_theme = floor->own_theme };

  /* What a search of the palette has left comes before what it hides. */
  add_orders (self, &job, TRUE);
  add_orders (self, &job, FALSE);
  if (job.count == 0)
    return NULL;

  job.painter = g_steal_pointer (&self->painter);
  job.catalogue = new_catalogue (self, &job);
  return g_memdup2 (&job, sizeof job);
}

/* A dungeon's own kind or item may look just like its base. */
static void
draw_initial (CavePainter *painter, const char *name)
{
  char initial[8] = "";
  int side = painter->camera.width;

  g_unichar_to_utf8 (g_unichar_toupper (g_utf8_get_char (cave_one_line (name))), initial);
  cave_labels_draw (painter->labels, painter->cr,
                    &(CaveLabel){ initial, side * 2 / 5, CAVE_COLOUR_PAPER, 1 },
                    cave_vec (side, 0.76 * side), 1);
}

static void
draw_swatch (const Job *job, Order *order)
{
  const CaveTool *tool = &order->tool;
  gconstpointer placed = find_placed (job->catalogue, tool);
  g_autoptr (CaveObject) object =
    cave_tool_paints (tool) ? NULL : cave_tool_new_object (tool, cave_cell (0, 0));

  cave_draw_swatch (
    job->painter,
    &(CaveSwatch){ order->side, job->view, job->theme, object, tool->tile, job->own_theme },
    job->catalogue);
  if (placed != NULL && cave_sprite_of_definition (placed).skin.png == 0 &&
      cave_built_in_definition (cave_definition_schema (placed), tool->name) == NULL)
    draw_initial (job->painter, tool->name);

  order->texture = cave_texture_of_picture (job->painter->picture);
}

static void
draw (gpointer data)
{
  Job *job = data;

  for (int i = 0; i < job->count; i++)
    draw_swatch (job, &job->orders[i]);
}

static void
finish (gpointer owner, gpointer data)
{
  CaveSwatches *self = owner;
  Job *job = data;

  for (int i = 0; i < job->count; i++)
    {
      g_autoptr (GtkImage) image = g_weak_ref_get (&job->orders[i].swatch->image);

      job->orders[i].swatch->drawn = job->orders[i].hash;
      if (image != NULL)
        gtk_image_set_from_paintable (image, GDK_PAINTABLE (job->orders[i].texture));
    }

  self->painter = g_steal_pointer (&job->painter);
  cave_worker_request (self->worker);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  for (int i = 0; i < job->count; i++)
    g_object_unref (job->orders[i].texture);

  g_clear_pointer (&job->painter, cave_painter_free);
  cave_catalogue_free (job->catalogue);
  g_free (job);
}

static void
check_looks (CaveSwatches *self)
{
  cave_worker_request (self->worker);
}

void
cave_swatches_show (CaveSwatches *self, GtkImage *image, CaveTool tool)
{
  Swatch *swatch = g_object_get_data (G_OBJECT (image), "swatch");

  if (swatch == NULL)
    {
      swatch = g_new0 (Swatch, 1);
      g_weak_ref_init (&swatch->image, image);
      g_object_set_data (G_OBJECT (image), "swatch", swatch);
      g_ptr_array_add (self->swatches, swatch);
      gtk_widget_set_overflow (GTK_WIDGET (image), GTK_OVERFLOW_HIDDEN);
      gtk_widget_add_css_class (GTK_WIDGET (image), "swatch");
    }

  swatch->tool = tool;
  cave_worker_request (self->worker);
}

static void
free_swatch (gpointer swatch)
{
  g_weak_ref_clear (&((Swatch *) swatch)->image);
  g_free (swatch);
}

static void
cave_swatches_finalize (GObject *object)
{
  CaveSwatches *self = CAVE_SWATCHES (object);

  cave_worker_free (self->worker);
  g_ptr_array_unref (self->swatches);
  g_clear_pointer (&self->painter, cave_painter_free);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (cave_swatches_parent_class)->finalize (object);
}

static void
cave_swatches_class_init (CaveSwatchesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_swatches_finalize;
}

static void
cave_swatches_init (CaveSwatches *self)
{
  static const CaveWork work = { prepare, draw, finish, free_job };

  self->worker = cave_worker_new (&work, self, 0);
  self->swatches = g_ptr_array_new_with_free_func (free_swatch);
  self->painter = cave_painter_new ();
}

CaveSwatches *
cave_swatches_new (CaveWorkspace *workspace)
{
  CaveSwatches *self = g_object_new (CAVE_TYPE_SWATCHES, NULL);

  self->workspace = g_object_ref (workspace);
  cave_workspace_follow (workspace,
                         CAVE_CHANGE_FLOOR | CAVE_CHANGE_SETTINGS | CAVE_CHANGE_DEFINITIONS, self,
                         G_CALLBACK (check_looks));
  return self;
}
