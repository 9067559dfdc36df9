#include "nonet-record.h"

G_DEFINE_QUARK (nonet_format_error, nonet_format_error)
