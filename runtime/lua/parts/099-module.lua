return { Motion = Motion, Player = Player, MOTION_VERSION = MOTION_VERSION, MAX_STEP_EVENTS = MAX_STEP_EVENTS }
