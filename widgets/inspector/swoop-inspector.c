#include "widgets/inspector/swoop-inspector.h"

#include "widgets/common/swoop-next-focus.h"
#include "widgets/inspector/swoop-field-rows.h"
#include "widgets/inspector/swoop-sections.h"
#include "widgets/inspector/swoop-summary.h"

#define FOCUS_MARGIN 12

static const SwoopSection *const sections[] = {
  &swoop_stage_section,
  &swoop_backdrop_section,
  &swoop_beats_section,

  &swoop_group_section,
  &swoop_group_arrange_section,
  &swoop_instance_section,
  &swoop_instance_holds_section,
  &swoop_marker_section,

  &swoop_node_section,
  &swoop_path_section,
  &swoop_arrange_section,

  &swoop_key_section,
  &swoop_jump_section,
  &swoop_key_slot_speed_section,
  &swoop_key_to_section,
  &swoop_key_with_section,
  &swoop_key_shift_section,
  &swoop_track_key_section,
  &swoop_ease_section,
  &swoop_event_section,
  &swoop_emit_section,
  &swoop_emit_offer_section,

  &swoop_actor_section,
  &swoop_template_section,
  &swoop_hit_section,
  &swoop_template_offer_section,
  &swoop_move_section,
  &swoop_first_move_section,
  &swoop_emitters_section,
  &swoop_live_section,
  &swoop_parent_section,
  &swoop_aim_section,
  &swoop_aim_strength_section,
  &swoop_follow_section,
  &swoop_actor_holds_section,
  &swoop_camera_section,
  &swoop_turning_section,
  &swoop_copies_section,
  &swoop_slot_speed_section,
  &swoop_wiggle_section,

  &swoop_look_section,
  &swoop_sheet_section,
  &swoop_playing_clip_section,
  &swoop_clips_section,
  &swoop_art_section,

  &swoop_tracks_section,
  &swoop_tint_section,
  &swoop_events_section,
};

static const char *const page_titles[SWOOP_N_PAGES] = { N_ ("Stage"),  N_ ("Group"), N_ ("Instance"),
                                                        N_ ("Marker"), N_ ("Path"),  N_ ("Key"),
                                                        N_ ("Actor"),  N_ ("Look"),  N_ ("Tracks") };
static const char *const page_names[SWOOP_N_PAGES] = { "stage-tab",  "group-tab", "instance-tab",
                                                       "marker-tab", "path-tab",  "key-tab",
                                                       "actor-tab",  "look-tab",  "tracks-tab" };

struct _SwoopInspector
{
  AdwBin parent_instance;

  SwoopForm form;
  SwoopPage page;
  GtkWidget *tabs[SWOOP_N_PAGES];
  GtkWidget *slots[G_N_ELEMENTS (sections)];   /* each is filled when its section is first shown */
  SwoopFormRow *rows[G_N_ELEMENTS (sections)]; /* completed at that time */
  GtkWidget *tab_bar, *count, *locked, *warnings, *warnings_pane, *body, *pose;
  GtkScrolledWindow *scroller;
  GtkLabel *pose_x, *pose_y, *pose_rotation;
};

G_DEFINE_FINAL_TYPE (SwoopInspector, swoop_inspector, ADW_TYPE_BIN)

/* The things of each scope, listed when they are first needed. */
typedef struct
{
  SwoopInspected whole;
  GArray *lists[SWOOP_N_SCOPES];
} Scopes;

static void
clear_scopes (Scopes *scopes)
{
  for (SwoopScope scope = 0; scope < SWOOP_N_SCOPES; scope++)
    g_clear_pointer (&scopes->lists[scope], g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scopes, clear_scopes)

static const GArray *
get_things (Scopes *scopes, SwoopScope scope)
{
  if (scopes->lists[scope] == NULL)
    scopes->lists[scope] = swoop_scope_list (scope, &scopes->whole);
  return scopes->lists[scope];
}

static void
show_pose (SwoopInspector *self, const GArray *actors)
{
  gtk_widget_set_visible (self->pose, actors->len > 0);
  if (actors->len > 0)
    swoop_show_pose (actors, self->pose_x, self->pose_y, self->pose_rotation);
}

static void
follow_playhead (SwoopInspector *self)
{
  g_auto (Scopes) scopes = { 0 };

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  scopes.whole = swoop_form_inspected (&self->form);
  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    if (gtk_widget_get_visible (self->slots[i]) && sections[i]->scope >= SWOOP_SCOPE_ACTORS &&
        sections[i]->scope <= SWOOP_SCOPE_KEYED)
      swoop_form_show (adw_bin_get_child (ADW_BIN (self->slots[i])), get_things (&scopes, sections[i]->scope),
                       TRUE);
  show_pose (self, get_things (&scopes, SWOOP_SCOPE_OWNERS));
}

/* Without a path, its page only arranges things. */
static void
name_path_tab (SwoopInspector *self, const gboolean *applies)
{
  gboolean has_path = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    has_path |= applies[i] && sections[i] == &swoop_path_section;
  gtk_button_set_label (GTK_BUTTON (self->tabs[SWOOP_PAGE_PATH]),
                        has_path ? _ (page_titles[SWOOP_PAGE_PATH]) : _ ("Arrange"));
}

static void
show_tabs (SwoopInspector *self, const gboolean *applies)
{
  gboolean offered[SWOOP_N_PAGES] = { FALSE };

  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    offered[sections[i]->page] |= applies[i];
  for (SwoopPage page = 0; page < SWOOP_N_PAGES && !offered[self->page]; page++)
    self->page = page;
  for (SwoopPage page = 0; page < SWOOP_N_PAGES; page++)
    gtk_widget_set_visible (self->tabs[page], offered[page]);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->tabs[self->page]), TRUE);
}

/* The page's first section says what it is about. */
static void
show_count (SwoopInspector *self, Scopes *scopes)
{
  guint first = 0;
  const GArray *things;
  gboolean locked;

  while (first + 1 < G_N_ELEMENTS (sections) && !gtk_widget_get_visible (self->slots[first]))
    first++;
  things = get_things (scopes, sections[first]->scope);
  locked = things->len > 0 && swoop_count_locked (things) == things->len;
  gtk_label_set_text (GTK_LABEL (self->locked), self->page == SWOOP_PAGE_MARKER
                                                    ? _ ("Locked. Unlock it in its menu to change it.")
                                                    : _ ("Locked. Unlock it in the list to change it."));
  gtk_widget_set_visible (self->locked, locked);
  gtk_widget_set_sensitive (self->body, !locked);
  gtk_widget_set_visible (self->count, things->len > 1);
  if (things->len > 1)
    {
      g_autofree char *text = swoop_describe_count (things);

      gtk_label_set_text (GTK_LABEL (self->count), text);
    }
}

static void
show_warnings (SwoopInspector *self, const GArray *actors)
{
  g_autofree char *text = swoop_describe_warnings (actors);

  gtk_label_set_text (GTK_LABEL (self->warnings), text);
  gtk_widget_set_visible (self->warnings_pane, *text != '\0');
}

static GtkWidget *
build_section (SwoopInspector *self, guint index)
{
  SwoopSection section = *sections[index];

  self->rows[index] = swoop_complete_rows (section.rows, sections, G_N_ELEMENTS (sections));
  section.rows = self->rows[index];
  return swoop_form_build (&self->form, &section);
}

static void
show_selection (SwoopInspector *self)
{
  const SwoopSelection *selection =
      swoop_document_get_selection (swoop_editor_get_document (self->form.editor));
  gboolean applies[G_N_ELEMENTS (sections)];
  g_auto (Scopes) scopes = { 0 };

  if (selection != self->form.selection)
    {
      self->form.typing = NULL;
      g_clear_pointer (&self->form.selection, swoop_selection_unref);
      self->form.selection = swoop_selection_ref (selection);
    }
  scopes.whole = swoop_form_inspected (&self->form);
  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    applies[i] = swoop_section_applies (sections[i], get_things (&scopes, sections[i]->scope));
  show_tabs (self, applies);
  name_path_tab (self, applies);
  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    {
      AdwBin *slot = ADW_BIN (self->slots[i]);

      gtk_widget_set_visible (self->slots[i], applies[i] && sections[i]->page == self->page);
      if (!gtk_widget_get_visible (self->slots[i]))
        continue;
      if (adw_bin_get_child (slot) == NULL)
        adw_bin_set_child (slot, build_section (self, i));
      swoop_form_show (adw_bin_get_child (slot), get_things (&scopes, sections[i]->scope), FALSE);
    }
  show_count (self, &scopes);
  show_warnings (self, get_things (&scopes, SWOOP_SCOPE_OWNERS));
  show_pose (self, get_things (&scopes, SWOOP_SCOPE_OWNERS));
}

/* Behind the welcome view, it builds nothing. */
static void
refresh (SwoopInspector *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_selection (self);
}

/* An edit may hide the button that made it, as Accelerate does. The keyboard then goes on to the next
 * control. */
static void
follow_edit (SwoopInspector *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  g_autoptr (GtkWidget) focus = NULL;

  if (root != NULL && gtk_window_get_focus_visible (GTK_WINDOW (root)))
    g_set_object (&focus, gtk_root_get_focus (root));
  refresh (self);
  if (focus != NULL && gtk_widget_is_ancestor (focus, self->body) && !gtk_widget_get_mapped (focus) &&
      gtk_widget_get_native (focus) == GTK_NATIVE (root))
    swoop_focus_after (focus, self->body);
}

static void
turn_to (SwoopInspector *self, SwoopPage page)
{
  swoop_form_finish_typing (&self->form);
  if (page != self->page)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  self->page = page;
  refresh (self);
}

static void
click_tab (GtkWidget *tab, SwoopInspector *self)
{
  for (SwoopPage page = 0; page < SWOOP_N_PAGES; page++)
    if (self->tabs[page] == tab)
      turn_to (self, page);
}

static SwoopItemKind
get_last_kind (SwoopInspector *self)
{
  const SwoopSelection *selection =
      swoop_document_get_selection (swoop_editor_get_document (self->form.editor));

  return selection->items->len > 0 ? swoop_selection_item (selection, selection->items->len - 1)->kind
                                   : SWOOP_ITEM_PATH;
}

/* Going from one actor to another stays on the page that was open. */
static void
follow_selection (SwoopInspector *self)
{
  SwoopItemKind kind = get_last_kind (self);

  if (kind == SWOOP_ITEM_ACTOR)
    turn_to (self, MAX (self->page, SWOOP_PAGE_ACTOR));
  else if (kind == SWOOP_ITEM_GROUP)
    turn_to (self, SWOOP_PAGE_GROUP);
  else if (kind == SWOOP_ITEM_INSTANCE)
    turn_to (self, SWOOP_PAGE_INSTANCE);
  else if (kind == SWOOP_ITEM_MARKER)
    turn_to (self, SWOOP_PAGE_MARKER);
  else
    turn_to (self, kind == SWOOP_ITEM_PATH || kind == SWOOP_ITEM_NODE ? SWOOP_PAGE_PATH : SWOOP_PAGE_KEY);
}

static void
offer_entry (SwoopInspector *self, const SwoopSection *section, const char *name)
{
  turn_to (self, section->page);
  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    if (sections[i] == section && gtk_widget_get_visible (self->slots[i]))
      swoop_form_offer_entry (&self->form,
                              swoop_form_find_input (adw_bin_get_child (ADW_BIN (self->slots[i])), name));
}

static gboolean
offer_name (gpointer data)
{
  SwoopInspector *self = data;
  SwoopItemKind kind = get_last_kind (self);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return G_SOURCE_REMOVE;
  if (kind == SWOOP_ITEM_EVENT)
    offer_entry (self, &swoop_event_section, "event-name");
  else if (kind == SWOOP_ITEM_PATH || kind == SWOOP_ITEM_NODE)
    offer_entry (self, &swoop_path_section, "path-name");
  else if (kind == SWOOP_ITEM_GROUP)
    offer_entry (self, &swoop_group_section, "group-name");
  else if (kind == SWOOP_ITEM_INSTANCE)
    offer_entry (self, &swoop_instance_section, "instance-name");
  else if (kind == SWOOP_ITEM_MARKER)
    offer_entry (self, &swoop_marker_section, "marker-name");
  else
    offer_entry (self, &swoop_actor_section, "actor-name");
  return G_SOURCE_REMOVE;
}

/* After the command or click that asked has finished with the selection and the focus, and before the next
 * key. */
static void
offer_name_soon (SwoopInspector *self)
{
  g_idle_add_full (G_PRIORITY_HIGH, offer_name, g_object_ref (self), g_object_unref);
}

static void
forget_typing (SwoopInspector *self)
{
  self->form.typing = NULL;
  refresh (self);
}

/* The viewport would also follow the focus into a drop-down's list, and so move the list under a click.
 * For the same reason, a control that is under the pointer stays there. */
static void
scroll_to_focus (SwoopInspector *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;
  graphene_rect_t bounds;

  if (focus != NULL && gtk_widget_is_ancestor (focus, self->body) &&
      gtk_widget_get_native (focus) == GTK_NATIVE (root) &&
      !(gtk_widget_get_state_flags (focus) & GTK_STATE_FLAG_PRELIGHT) &&
      gtk_widget_compute_bounds (focus, self->body, &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller), bounds.origin.y,
                               bounds.origin.y + bounds.size.height + FOCUS_MARGIN);
}

static void
swoop_inspector_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (swoop_inspector_parent_class)->root (widget);
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::focus-widget", G_CALLBACK (scroll_to_focus),
                           widget, G_CONNECT_SWAPPED);
}

static void
swoop_inspector_map (GtkWidget *widget)
{
  show_selection (SWOOP_INSPECTOR (widget));
  GTK_WIDGET_CLASS (swoop_inspector_parent_class)->map (widget);
}

static void
swoop_inspector_dispose (GObject *object)
{
  SWOOP_INSPECTOR (object)->form.typing = NULL;
  g_clear_weak_pointer (&SWOOP_INSPECTOR (object)->form.home);
  gtk_widget_dispose_template (GTK_WIDGET (object), SWOOP_TYPE_INSPECTOR);
  G_OBJECT_CLASS (swoop_inspector_parent_class)->dispose (object);
}

static void
swoop_inspector_finalize (GObject *object)
{
  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    g_free (SWOOP_INSPECTOR (object)->rows[i]);
  g_clear_pointer (&SWOOP_INSPECTOR (object)->form.selection, swoop_selection_unref);
  g_object_unref (SWOOP_INSPECTOR (object)->form.editor);
  G_OBJECT_CLASS (swoop_inspector_parent_class)->finalize (object);
}

static void
swoop_inspector_class_init (SwoopInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = swoop_inspector_dispose;
  G_OBJECT_CLASS (klass)->finalize = swoop_inspector_finalize;
  widget_class->map = swoop_inspector_map;
  widget_class->root = swoop_inspector_root;
  gtk_widget_class_set_css_name (widget_class, "inspector");
  gtk_widget_class_set_template_from_resource (widget_class, SWOOP_RESOURCES "/swoop-inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, SwoopInspector, tab_bar);
  gtk_widget_class_bind_template_child (widget_class, SwoopInspector, count);
  gtk_widget_class_bind_template_child (widget_class, SwoopInspector, locked);
  gtk_widget_class_bind_template_child (widget_class, SwoopInspector, warnings);
  gtk_widget_class_bind_template_child (widget_class, SwoopInspector, warnings_pane);
  gtk_widget_class_bind_template_child (widget_class, SwoopInspector, scroller);
  gtk_widget_class_bind_template_child (widget_class, SwoopInspector, body);
  gtk_widget_class_bind_template_child (widget_class, SwoopInspector, pose);
  gtk_widget_class_bind_template_child (widget_class, SwoopInspector, pose_x);
  gtk_widget_class_bind_template_child (widget_class, SwoopInspector, pose_y);
  gtk_widget_class_bind_template_child (widget_class, SwoopInspector, pose_rotation);
}

static void
swoop_inspector_init (SwoopInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_scrolled_window_get_child (self->scroller)), FALSE);
  for (SwoopPage page = 0; page < SWOOP_N_PAGES; page++)
    {
      GtkWidget *tab = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", page_names[page], "label",
                                     _ (page_titles[page]), "has-frame", FALSE, "hexpand", TRUE,
                                     "focus-on-click", FALSE, "group", self->tabs[0], NULL);

      gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (tab))), PANGO_ELLIPSIZE_END);
      g_signal_connect (tab, "clicked", G_CALLBACK (click_tab), self);
      gtk_box_append (GTK_BOX (self->tab_bar), tab);
      self->tabs[page] = tab;
    }
  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    gtk_box_append (GTK_BOX (self->body), self->slots[i] = adw_bin_new ());
}

GtkWidget *
swoop_inspector_new (SwoopEditor *editor)
{
  SwoopInspector *self = g_object_new (SWOOP_TYPE_INSPECTOR, NULL);
  SwoopDocument *document = swoop_editor_get_document (editor);

  self->form.editor = g_object_ref (editor);
  g_signal_connect_object (editor, "name-wanted", G_CALLBACK (offer_name_soon), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (follow_edit), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (forget_typing), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (follow_selection), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (swoop_editor_get_playback (editor), "moved", G_CALLBACK (follow_playhead), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
swoop_inspector_show_look (SwoopInspector *self)
{
  turn_to (self, SWOOP_PAGE_LOOK);
}

const SwoopSection *const *
swoop_list_sections (guint *count)
{
  *count = G_N_ELEMENTS (sections);
  return sections;
}
