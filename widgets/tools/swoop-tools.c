/* The table of tools. A tool's last grip applies anywhere. */
#include "widgets/tools/swoop-grips.h"

#include <glib/gi18n.h>

#define GRIPS(...) ((const SwoopGrip *const[]){ __VA_ARGS__, NULL })

static const SwoopTool select_tool = {
  "select",
  "swoop-select-symbolic",
  NC_ ("tool", "Select"),
  GDK_KEY_v,
  GRIPS (&swoop_live_grip, &swoop_follow_grip, &swoop_shot_handle_grip, &swoop_emitter_grip, &swoop_pose_grip,
         &swoop_face_grip, &swoop_jump_grip, &swoop_event_grip, &swoop_copies_grip, &swoop_transform_grip,
         &swoop_actor_grip, &swoop_key_grip, &swoop_instance_grip, &swoop_path_grip, &swoop_shot_frame_grip,
         &swoop_picture_grip, &swoop_backdrop_grip, &swoop_path_box_grip),
};

static const SwoopTool node_tool = {
  "nodes",
  "swoop-nodes-symbolic",
  NC_ ("tool", "Nodes"),
  GDK_KEY_n,
  GRIPS (&swoop_handle_grip, &swoop_node_grip, &swoop_radius_grip, &swoop_segment_grip, &swoop_transform_grip,
         &swoop_node_box_grip),
};

static const SwoopTool pen_tool = {
  "pen",
  "swoop-pen-symbolic",
  NC_ ("tool", "Pen"),
  GDK_KEY_p,
  GRIPS (&swoop_pen_grip),
  swoop_pen_finish,
  swoop_pen_take_back,
};

static const SwoopTool freehand_tool = {
  "freehand", "swoop-freehand-symbolic", NC_ ("tool", "Freehand"), GDK_KEY_b, GRIPS (&swoop_freehand_grip),
};

static const SwoopTool shape_tool = {
  "shape",
  "swoop-shapes-symbolic",
  NC_ ("tool", "Shapes"),
  GDK_KEY_s,
  GRIPS (&swoop_jump_shape_grip, &swoop_shape_grip),
};

static const SwoopTool keyframe_tool = {
  "keyframe",
  "swoop-keyframe-symbolic",
  NC_ ("tool", "Keyframe"),
  GDK_KEY_k,
  GRIPS (&swoop_face_grip, &swoop_key_grip, &swoop_jump_grip, &swoop_event_grip, &swoop_add_key_grip,
         &swoop_key_box_grip),
};

static const SwoopTool event_tool = {
  "event",
  "swoop-event-symbolic",
  NC_ ("tool", "Event"),
  GDK_KEY_e,
  GRIPS (&swoop_emitter_grip, &swoop_event_grip, &swoop_add_event_grip, &swoop_event_box_grip),
};

static const SwoopTool perform_tool = {
  "perform", "swoop-perform-symbolic", NC_ ("tool", "Perform"), GDK_KEY_r, GRIPS (&swoop_perform_grip),
};

const SwoopTool *const swoop_tools[] = { &select_tool,   &node_tool,    &pen_tool,
                                         &freehand_tool, &shape_tool,   &keyframe_tool,
                                         &event_tool,    &perform_tool, NULL };
