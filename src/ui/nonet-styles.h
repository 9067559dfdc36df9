/* The style sheets for dark and high contrast.
 *
 * Old libadwaita has no media queries, and new libadwaita warns of sheets with the names that it
 * would load by itself. Switching them here serves both. */

#pragma once

/* Call once, after the application's start-up has loaded style.css. */
void nonet_styles_install (void);
