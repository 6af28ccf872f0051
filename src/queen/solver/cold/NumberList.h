#pragma once

#include "common/math/BigInt.h"

#include <vector>

namespace wythoff {

/// Many numbers from 0 up in one block of memory. A million BigInts take a noticeable time just to free.
class NumberList {
public:
    /// For GMP's functions to read. Valid until the list grows.
    class View {
    public:
        View(const mp_limb_t* limbs, std::size_t count)
        {
            mpz_roinit_n(&m_value, limbs, static_cast<mp_size_t>(count));
        }
        mpz_srcptr get() const { return &m_value; }

    private:
        __mpz_struct m_value{};
    };

    std::size_t size() const { return m_ends.size() - 1; }
    View view(std::size_t index) const
    {
        return {m_limbs.data() + m_ends.at(index), m_ends.at(index + 1) - m_ends[index]};
    }
    BigInt operator[](std::size_t index) const { return BigInt(view(index).get()); }

    void append(const BigInt& number)
    {
        const mp_limb_t* limbs = mpz_limbs_read(number.get_mpz_t());
        m_limbs.insert(m_limbs.end(), limbs, limbs + mpz_size(number.get_mpz_t()));
        if (number == 0) // GMP may read a limb even of zero.
            m_limbs.push_back(0);
        m_ends.push_back(m_limbs.size());
    }

private:
    std::vector<mp_limb_t> m_limbs;
    std::vector<std::size_t> m_ends{0};
};

} // namespace wythoff
