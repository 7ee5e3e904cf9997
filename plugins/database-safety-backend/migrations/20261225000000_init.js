// @ts-check

/** @param {import('knex').Knex} knex */
exports.up = async function up(knex) {
  await knex.schema.createTable('revision', table => {
    table.comment('One row. Every write raises it first, which orders all writes.');
    table.integer('id').primary();
    table.bigInteger('value').notNullable();
  });
  await knex('revision').insert({ id: 1, value: 0 });

  await knex.schema.createTable('facts', table => {
    table.comment('Reduced clusters, objects, entities and roots. Each replica mirrors them.');
    table.string('collection', 32).notNullable();
    table.string('key', 2048).notNullable();
    table.text('body').comment('JSON. Null once removed, until every replica has seen that.');
    table.bigInteger('revision').notNullable().index();
    table.string('written_at', 32).notNullable();
    table.primary(['collection', 'key']);
  });

  await knex.schema.createTable('plans', table => {
    table.string('id', 36).primary();
    table.string('key_hash', 64).notNullable().index();
    table.string('root_hash', 64).notNullable().index();
    table.string('state', 16).notNullable();
    table.boolean('is_active').notNullable().index().comment('Whether it still shows on cards.');
    table.boolean('is_conclusive').notNullable().comment('Whether it covers its whole root.');
    table.string('digest', 64).notNullable();
    table.string('planned_at', 32).notNullable();
    table.string('uploaded_at', 32).notNullable().index();
    table.text('details').notNullable().comment('JSON: its key, author and the like.');
    table.bigInteger('revision').notNullable().index();
    table.string('written_at', 32).notNullable();
  });

  await knex.schema.createTable('plan_contents', table => {
    table.string('plan_id', 36).primary().references('plans.id').onDelete('CASCADE');
    table.text('plan').notNullable().comment('JSON: the reduced plan.');
    table.text('judgment').notNullable().comment('JSON: what was found, shown once it has ended.');
  });

  await knex.schema.createTable('history', table => {
    table.comment('Append-only: uploads, endings, decisions and waivers.');
    table.increments('id');
    table.string('subject_hash', 64).notNullable().index().comment('Of a plan key or a risk.');
    table.string('at', 32).notNullable().index();
    table.text('body').notNullable();
  });
};

/** @param {import('knex').Knex} knex */
exports.down = async function down(knex) {
  for (const table of ['history', 'plan_contents', 'plans', 'facts', 'revision']) {
    await knex.schema.dropTable(table);
  }
};
