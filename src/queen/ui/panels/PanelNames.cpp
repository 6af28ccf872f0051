#include "queen/ui/panels/PanelNames.h"

namespace wythoff {

namespace {

struct PanelWords {
    Q_DECLARE_TR_FUNCTIONS(PanelWords)
};

} // namespace

QStringList panelTitles()
{
    return {PanelWords::tr("Chart"), PanelWords::tr("Table"),  PanelWords::tr("Graph"),
            PanelWords::tr("Why?"),  PanelWords::tr("Grundy"), PanelWords::tr("Moves"),
            PanelWords::tr("Digits")};
}

} // namespace wythoff
