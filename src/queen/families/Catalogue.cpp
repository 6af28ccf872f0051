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
    each(customFamily)
// clang-format on

#define WYTHOFF_DECLARE(maker) Family maker();
#define WYTHOFF_CALL(maker) maker(),

WYTHOFF_FAMILIES(WYTHOFF_DECLARE)

std::vector<Family> catalogue()
{
    return {WYTHOFF_FAMILIES(WYTHOFF_CALL)};
}

std::optional<Family> findFamily(const QString& name)
{
    for (Family& family : catalogue()) {
        if (name.compare(QLatin1String(family.name), Qt::CaseInsensitive) == 0)
            return std::move(family);
    }
    return std::nullopt;
}

} // namespace wythoff
