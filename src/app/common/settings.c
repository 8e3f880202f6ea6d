#include "app/common/settings.h"

#include "app/common/widgets.h"
#include "base/files/paths.h"

static GSettingsSchema *
find_schema_in (const char *folder)
{
  g_autoptr (GSettingsSchemaSource) source =
    folder != NULL ? g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL) : NULL;

  return source != NULL ? g_settings_schema_source_lookup (source, CAVE_APP_ID, FALSE) : NULL;
}

static GSettingsSchema *
find_schema (void)
{
  static const char *const folders[] = { "../data", "../share/glib-2.0/schemas" };
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *folder = cave_path_from_program (folders[i]);
      GSettingsSchema *schema = find_schema_in (folder);

      if (schema != NULL)
        return schema;
    }

  return system != NULL ? g_settings_schema_source_lookup (system, CAVE_APP_ID, TRUE) : NULL;
}

gboolean
cave_settings_are_installed (void)
{
  g_autoptr (GSettingsSchema) schema = find_schema ();

  return schema != NULL;
}

GSettings *
cave_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema ();

      settings = g_settings_new_full (schema, NULL, NULL);
    }

  return settings;
}

static gboolean
get_flag (const char *key)
{
  return g_settings_get_boolean (cave_settings_get (), key);
}

static int
get_per_cent (const char *key)
{
  return g_settings_get_int (cave_settings_get (), key);
}

double
cave_settings_get_share (const char *key)
{
  return get_per_cent (key) / 100.0;
}

CaveBindings
cave_settings_get_bindings (void)
{
  g_autoptr (GVariant) stored = g_settings_get_value (cave_settings_get (), "bindings");

  return cave_bindings_read (stored);
}

void
cave_settings_set_bindings (const CaveBindings *bindings)
{
  cave_settings_set_bindings_of (0, bindings);
}

CaveScheme
cave_settings_get_scheme (void)
{
  return (CaveScheme){
    cave_settings_get_bindings (),
    cave_settings_get_share ("dead-zone"),
    get_flag ("aim-assist"),
    { 100 - get_per_cent ("game-speed"), 100 - get_per_cent ("damage-taken"),
      get_flag ("auto-fire") },
  };
}

CaveBindings
cave_settings_get_bindings_of (int player)
{
  g_autoptr (GVariant) stored = g_settings_get_value (cave_settings_get (), "second-bindings");
  CaveBindings bindings = cave_settings_get_bindings (), keys = cave_bindings_read (stored);

  for (CaveAction action = 0; player > 0 && action < CAVE_N_ACTIONS; action++)
    for (int slot = 0; slot < CAVE_FIRST_PAD_SLOT; slot++)
      bindings.of[action][slot] = keys.of[action][slot];

  return bindings;
}

void
cave_settings_set_bindings_of (int player, const CaveBindings *bindings)
{
  const char *key = player > 0 ? "second-bindings" : "bindings";
  g_autoptr (GVariant) stored = g_settings_get_value (cave_settings_get (), key);

  g_settings_set_value (cave_settings_get (), key, cave_bindings_write (bindings, stored));
}

CaveScheme
cave_settings_get_second_scheme (void)
{
  return (CaveScheme){
    cave_settings_get_bindings_of (1),
    cave_settings_get_share ("dead-zone"),
    get_flag ("second-aim-assist"),
    { 100 - get_per_cent ("game-speed"), 100 - get_per_cent ("second-damage-taken"),
      get_flag ("second-auto-fire") },
  };
}

static const char *const partner_names[] = { "none", "pad", "keys", "bot" };

CavePartner
cave_settings_get_partner (int slot)
{
  g_autoptr (GVariant) stored = g_settings_get_value (cave_settings_get (), "partners");
  g_autofree char *key = g_strdup_printf ("%d", slot);
  const char *name = "";

  g_variant_lookup (stored, key, "&s", &name);
  for (CavePartner partner = CAVE_PARTNER_PAD; partner <= CAVE_PARTNER_BOT; partner++)
    if (g_str_equal (name, partner_names[partner]))
      return partner;

  return CAVE_PARTNER_PAD;
}

void
cave_settings_set_partner (int slot, CavePartner partner)
{
  g_autoptr (GVariant) stored = g_settings_get_value (cave_settings_get (), "partners");
  g_autoptr (GVariantDict) partners = g_variant_dict_new (stored);
  g_autofree char *key = g_strdup_printf ("%d", slot);

  g_variant_dict_insert (partners, key, "s", partner_names[partner]);
  g_settings_set_value (cave_settings_get (), "partners", g_variant_dict_end (partners));
}

const CaveProgress *
cave_opened_progress (const CaveCareer *career)
{
  return get_flag ("open-everything") ? NULL : career->progress;
}

/* GTK 4.22 tells less motion apart from no animations. */
static gboolean
wants_less_motion (void)
{
  GtkSettings *desktop = gtk_settings_get_default ();
  gboolean animates;
  int reduces = 0;

  g_object_get (desktop, "gtk-enable-animations", &animates, NULL);
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (desktop), "gtk-interface-reduced-motion"))
    g_object_get (desktop, "gtk-interface-reduced-motion", &reduces, NULL);

  return !animates || reduces != 0;
}

CaveComfort
cave_settings_get_comfort (void)
{
  return (CaveComfort){
    .shake = cave_settings_get_share ("shake"),
    .hud_size = cave_settings_get_share ("hud-size"),
    .fewer_flashes = get_flag ("fewer-flashes"),
    .high_contrast = get_flag ("high-contrast") ||
                     adw_style_manager_get_high_contrast (adw_style_manager_get_default ()),
    .reduced_motion = wants_less_motion (),
  };
}

void
cave_settings_follow (gpointer follower, GCallback func)
{
  g_signal_connect_object (gtk_settings_get_default (), "notify", func, follower,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast", func,
                           follower, G_CONNECT_SWAPPED);
  cave_follow (cave_settings_get (), follower, func);
}

void
cave_settings_get_lessons (CaveCoach *coach)
{
  g_auto (GStrv) learned = g_settings_get_strv (cave_settings_get (), "lessons-learned");

  for (CaveLesson lesson = 0; lesson < CAVE_N_LESSONS; lesson++)
    coach->is_learned[lesson] =
      g_strv_contains ((const char *const *) learned, cave_lesson_names[lesson]);
}

void
cave_settings_set_lessons (const CaveCoach *coach)
{
  const char *learned[CAVE_N_LESSONS + 1] = { NULL };
  int count = 0;

  for (CaveLesson lesson = 0; lesson < CAVE_N_LESSONS; lesson++)
    if (coach->is_learned[lesson])
      learned[count++] = cave_lesson_names[lesson];

  g_settings_set_strv (cave_settings_get (), "lessons-learned", learned);
}
