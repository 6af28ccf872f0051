#include "queen/families/Catalogue.h"

namespace wythoff {

// A family is its own file and one line here.
// clang-format off
#define WYTHOFF_FAMILIES(each) \
    each(wythoffFamily) \
    each(nimFamily) \
    each(mWythoffFamily) \
    each(gdwnFamily) \
    each(maharajaFamily) \
    each(lucasFamily) \
    each(nimAbFamily) \
    each(moduloFamily) \
    each(shiftedFamily) \
    each(blockingFamily) \
    each(rookBlockingFamily) \
    each(diagonalBlockingFamily) \
    each(imitationFamily) \
    each(customFamily) \
    each(formulaFamily)
// clang-format on

#define WYTHOFF_DECLARE(maker) Family maker();
#define WYTHOFF_ENTRY(maker) {maker().name, maker},

WYTHOFF_FAMILIES(WYTHOFF_DECLARE)

namespace {

/// A family is made anew when it is asked for, because its texts follow the language.
struct CatalogueEntry {
    const char* name;
    Family (*make)();
};

const std::vector<CatalogueEntry>& catalogueEntries()
{
    static const std::vector<CatalogueEntry> entries{WYTHOFF_FAMILIES(WYTHOFF_ENTRY)};
    return entries;
}

} // namespace

std::vector<Family> catalogue()
{
    std::vector<Family> families;
    for (const CatalogueEntry& entry : catalogueEntries())
        families.push_back(entry.make());
    return families;
}

std::optional<Family> findFamily(const QString& name)
{
    for (const CatalogueEntry& entry : catalogueEntries()) {
        if (name.compare(QLatin1String(entry.name), Qt::CaseInsensitive) == 0)
            return entry.make();
    }
    return std::nullopt;
}

} // namespace wythoff
