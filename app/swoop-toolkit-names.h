#pragma once

/* From now on, gives accessible names to the parts that GTK 4.8 and libadwaita 1.2 leave without: the button
 * and the rows of a drop-down, and the buttons of toasts and of stock dialogs. */
void swoop_name_toolkit_parts (void);
