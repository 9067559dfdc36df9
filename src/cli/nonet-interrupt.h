/* Leaves no half-written file behind when the user interrupts a command. */

#pragma once

/* Removes @path if a signal ends the program. Call it once; NULL does nothing. */
void nonet_remove_on_interrupt (const char *path);
