#pragma once

#include "base/files.h"
#include "base/web_page.h"

class QWidget;

// The files that a user hands to the page.
namespace guesswork {

/// Takes an Upload of the page's script. Throws Failure if it is too large or was not read.
NamedBytes fileOf(const web::Value& upload);

/// Passes the files or the text dropped on the page to the window in front, as a desktop would.
void passDrops(QWidget& window);

} // namespace guesswork
