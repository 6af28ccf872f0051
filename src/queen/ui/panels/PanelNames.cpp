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

QStringList chartTitles()
{
    return {PanelWords::tr("Cold squares"), PanelWords::tr("y/x against n"),
            PanelWords::tr("Height above the beam"), PanelWords::tr("Histogram of y/x"),
            PanelWords::tr("Density of x")};
}

} // namespace wythoff
