import js from '@eslint/js';

export default [
    js.configs.recommended,
    {
        rules: {
            'eqeqeq': 'error',
            'no-undef': 'off', // The page's files share one scope, and the type check finds unknown names.
            'no-unused-vars': ['error', {argsIgnorePattern: '^_$', caughtErrors: 'none'}],
            'no-var': 'error',
            'prefer-const': 'error',
        },
    },
    {files: ['resources/handout/*.js'], languageOptions: {ecmaVersion: 2020, sourceType: 'script'}},
];
