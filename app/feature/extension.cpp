#include "feature/extension.h"

#include "base/text.h"
#include "widgets/file_dialogs.h"

namespace guesswork {

void Host::askToOpen(const QString& ending, UseFile use) const {
    QStringList endings{ending};
    for (const auto& extension : extensions)
        endings << extension->endings();
    const QString filter =
        Text::tr("Files that Guesswork opens (%1)").arg(u'*' + endings.join(u" *"));
    guesswork::askToOpen(window, {filter}, [this, use = std::move(use)](const NamedBytes& file) {
        const QString own = u'.' + file.name.section(u'.', -1);
        for (const auto& extension : extensions)
            if (extension->endings().contains(own, Qt::CaseInsensitive))
                return extension->takeFile(file);
        use(file);
    });
}

} // namespace guesswork
