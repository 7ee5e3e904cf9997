// @ts-check
const { createHash } = require('node:crypto');

const ROWS_AT_ONCE = 1_000;

/** @param {import('knex').Knex} knex */
exports.up = async function up(knex) {
  await knex.schema.alterTable('plans', table => {
    table.string('ref_hash', 64).index().comment('Of its repository and ref.');
    table.string('merged_hash', 64).index().comment('The same for the ref it was merged from.');
  });
  for (;;) {
    const rows = await knex('plans')
      .whereNull('ref_hash')
      .limit(ROWS_AT_ONCE)
      .select('key_hash', 'details');
    if (!rows.length) return;
    for (const [key_hash, details] of new Map(rows.map(row => [row.key_hash, row.details]))) {
      const { repo, ref } = JSON.parse(details);
      const ref_hash = createHash('sha256')
        .update(JSON.stringify([repo, ref]))
        .digest('hex');
      await knex('plans').where({ key_hash }).update({ ref_hash });
    }
  }
};

/** @param {import('knex').Knex} knex */
exports.down = async function down(knex) {
  for (const column of ['ref_hash', 'merged_hash']) {
    await knex.schema.alterTable('plans', table => table.dropIndex(column));
    // Knex would rebuild the table on SQLite, and that deletes the contents of every plan.
    await knex.raw('ALTER TABLE ?? DROP COLUMN ??', ['plans', column]);
  }
};
