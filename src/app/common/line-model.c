#include "app/common/line-model.h"

G_DEFINE_FINAL_TYPE (CaveLine, cave_line, G_TYPE_OBJECT)

static void
cave_line_finalize (GObject *object)
{
  CaveLine *self = CAVE_LINE (object);

  g_free (self->title);
  g_free (self->subtitle);
  g_clear_pointer (&self->target, g_variant_unref);

  G_OBJECT_CLASS (cave_line_parent_class)->finalize (object);
}

static void
cave_line_class_init (CaveLineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_line_finalize;
}

static void
cave_line_init (CaveLine *self)
{
}

CaveLine *
cave_line_new (char *title)
{
  CaveLine *self = g_object_new (CAVE_TYPE_LINE, NULL);

  self->title = title;
  return self;
}

void
cave_line_set_action (CaveLine *self, const char *action, GVariant *target)
{
  g_clear_pointer (&self->target, g_variant_unref);
  self->action = action;
  self->target = g_variant_ref_sink (target);
}

static gboolean
are_alike (const CaveLine *a, const CaveLine *b)
{
  return g_str_equal (a->title, b->title) && g_strcmp0 (a->subtitle, b->subtitle) == 0 &&
         g_strcmp0 (a->icon, b->icon) == 0 && g_strcmp0 (a->style, b->style) == 0 &&
         g_strcmp0 (a->action, b->action) == 0 &&
         (a->action == NULL || g_variant_equal (a->target, b->target));
}

struct _CaveLineModel
{
  GObject parent_instance;

  CaveLineFunc make_line;
  gpointer owner;
  GPtrArray *lines; /* With NULL for each that nobody has asked for. */
};

static GType
get_item_type (GListModel *model)
{
  return CAVE_TYPE_LINE;
}

static guint
get_n_items (GListModel *model)
{
  return CAVE_LINE_MODEL (model)->lines->len;
}

static gpointer
get_item (GListModel *model, guint index)
{
  CaveLineModel *self = CAVE_LINE_MODEL (model);

  if (index >= self->lines->len)
    return NULL;

  if (self->lines->pdata[index] == NULL)
    {
      CaveLine *line = self->make_line (self->owner, index);

      line->index = index;
      self->lines->pdata[index] = line;
    }

  return g_object_ref (self->lines->pdata[index]);
}

static void
implement_list_model (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (CaveLineModel, cave_line_model, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, implement_list_model))

guint
cave_line_model_count_unchanged (CaveLineModel *self, guint count)
{
  guint most = MIN (count, self->lines->len);

  for (guint i = 0; i < most; i++)
    if (self->lines->pdata[i] != NULL)
      {
        g_autoptr (CaveLine) line = self->make_line (self->owner, i);

        if (!are_alike (line, self->lines->pdata[i]))
          return i;
      }

  return most;
}

void
cave_line_model_update (CaveLineModel *self, guint count)
{
  guint kept = cave_line_model_count_unchanged (self, count), removed = self->lines->len - kept;

  g_ptr_array_set_size (self->lines, (int) kept);
  g_ptr_array_set_size (self->lines, (int) count);
  if (removed > 0 || count > kept)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, removed, count - kept);
}

static void
cave_line_model_finalize (GObject *object)
{
  g_ptr_array_unref (CAVE_LINE_MODEL (object)->lines);

  G_OBJECT_CLASS (cave_line_model_parent_class)->finalize (object);
}

static void
cave_line_model_class_init (CaveLineModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_line_model_finalize;
}

static void
drop_line (gpointer line)
{
  g_clear_object (&line);
}

static void
cave_line_model_init (CaveLineModel *self)
{
  self->lines = g_ptr_array_new_with_free_func (drop_line);
}

CaveLineModel *
cave_line_model_new (CaveLineFunc make_line, gpointer owner)
{
  CaveLineModel *self = g_object_new (CAVE_TYPE_LINE_MODEL, NULL);

  self->make_line = make_line;
  self->owner = owner;
  return self;
}
